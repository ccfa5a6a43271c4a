import { defineSite, messagesFor } from "hearing-site";
import { searchIndex } from "hearing-site/search";
import { formRoutes, formRules } from "./forms/routes.ts";
import { defaultLayout } from "./layouts/default.tsx";
import { surroundings } from "./layouts/frame.tsx";
import { landingLayout } from "./layouts/landing.tsx";
import { usedCategories } from "./news/archive.ts";
import { feed } from "./news/feed.ts";
import newsMessages from "./news/news.messages.ts";
import { articleIndexPage } from "./pages/article-index.tsx";
import { articlePage } from "./pages/article.tsx";
import { directoryPages } from "./pages/directory.tsx";
import { ErrorPage } from "./pages/error.tsx";
import { legalPage } from "./pages/legal.tsx";
import { newsPages } from "./pages/news.tsx";
import { partnerPages, thanksWithoutPartner } from "./pages/partner.tsx";
import messages from "./pages/pages.messages.ts";
import { homePage, sectionsPage } from "./pages/sections.tsx";
import { simulatorRoutes } from "./pages/simulator.tsx";
import { providerRoutes, providerValues } from "./providers/routes.ts";
import { providerRules } from "./providers/rules.ts";
import { translatedRedirects, writtenRedirects } from "./redirects.ts";
import { documentRules } from "./rules.ts";
import { searchPage } from "./search/search-page.tsx";
import { guards, staffRoutes } from "./staff/routes.tsx";

export default defineSite({
  routes: [
    homePage,
    sectionsPage("/careers", "careers", { paths: { es: "/empleo" } }),
    sectionsPage("/company", "company", { paths: { es: "/empresa" } }),
    sectionsPage("/contact", "contact", { paths: { es: "/contacto" } }),
    sectionsPage("/hearing-aids", "hearing_aids", { paths: { es: "/audifonos" } }),
    sectionsPage("/hearing-benefit-plans", "hearing_benefit_plans", { paths: { es: "/planes-de-salud" } }),
    sectionsPage("/hearing-care", "hearing_health", { paths: { es: "/cuidado-auditivo" } }),
    sectionsPage("/hearing-provider-network", "provider_network", { paths: { es: "/buscar-proveedor" } }),
    sectionsPage("/members", "members", { paths: { es: "/miembros" } }),
    sectionsPage("/providers", "providers", { paths: { es: "/para-proveedores" } }),
    sectionsPage("/union-and-employee-benefits", "unions_and_employers", {
      paths: { es: "/sindicatos-y-empleadores" },
    }),
    sectionsPage("/wallpapers", "wallpapers", { paths: { es: "/fondos-de-pantalla" } }),
    sectionsPage("/thank-you/:uid", "thank_you", {
      paths: { es: "/gracias/:uid" },
      layout: landingLayout,
      noindex: true,
    }),
    ...directoryPages("about", "/about", { es: "/quienes-somos" }),
    ...directoryPages("who_we_serve", "/who-we-serve", { es: "/a-quien-servimos" }),
    ...newsPages,
    articleIndexPage,
    articlePage,
    feed,
    legalPage,
    searchPage,
    ...formRoutes,
    ...providerRoutes,
    ...staffRoutes,
    ...simulatorRoutes,
    ...partnerPages,
    sectionsPage("/:uid", "page"),
  ],
  outputs: [searchIndex],
  errorPage: { layout: defaultLayout, Component: ErrorPage },
  meta({ brand }, locale) {
    const t = messagesFor(messages, locale);
    const image = { url: "/share.png", width: 1200, height: 630, alt: t("shareImage") };
    return { title: t("title", { brand }), description: t("description"), image };
  },
  links: ({ locale, addressOf }): Record<string, string>[] => [
    { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
    { rel: "apple-touch-icon", href: "/icon.png" },
    {
      rel: "alternate",
      href: addressOf(feed.path),
      type: "application/atom+xml",
      title: messagesFor(newsMessages, locale)("news"),
    },
  ],
  rules: { ...documentRules, ...formRules, ...providerRules },
  required: ["navigation", "settings"],
  warnings: async (context) => [
    ...(await thanksWithoutPartner(context.content)),
    ...(await translatedRedirects(context)),
  ],
  guards,
  derived: [surroundings, usedCategories, ...providerValues],
  redirects: writtenRedirects,
});
