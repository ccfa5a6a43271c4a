import { defineSite } from "hearing-site";
import { formRoutes, formRules } from "./forms/routes.ts";
import { defaultLayout } from "./layouts/default.tsx";
import { landingLayout } from "./layouts/landing.tsx";
import { feed } from "./news/feed.ts";
import { articleIndexPage } from "./pages/article-index.tsx";
import { articlePage } from "./pages/article.tsx";
import { directoryPages } from "./pages/directory.tsx";
import { ErrorPage } from "./pages/error.tsx";
import { legalPage } from "./pages/legal.tsx";
import { newsPages } from "./pages/news.tsx";
import { partnerPages, thanksWithoutPartner } from "./pages/partner.tsx";
import { homePage, sectionsPage } from "./pages/sections.tsx";
import { simulatorRoutes } from "./pages/simulator.tsx";
import { providerRoutes, providerRules } from "./providers/routes.ts";
import { documentRules } from "./rules.ts";
import { guards, staffRoutes } from "./staff/routes.tsx";

export default defineSite({
  routes: [
    homePage,
    sectionsPage("/careers", "careers"),
    sectionsPage("/company", "company"),
    sectionsPage("/contact", "contact"),
    sectionsPage("/hearing-aids", "hearing_aids"),
    sectionsPage("/hearing-benefit-plans", "hearing_benefit_plans"),
    sectionsPage("/hearing-care", "hearing_health"),
    sectionsPage("/hearing-provider-network", "provider_network"),
    sectionsPage("/members", "members"),
    sectionsPage("/providers", "providers"),
    sectionsPage("/union-and-employee-benefits", "unions_and_employers"),
    sectionsPage("/wallpapers", "wallpapers"),
    sectionsPage("/thank-you/:uid", "thank_you", { layout: landingLayout, noindex: true }),
    ...directoryPages("about", {
      path: "/about",
      name: "About us",
      summary: "Who we are, how we work, and what you can hold us to.",
    }),
    ...directoryPages("who_we_serve", {
      path: "/who-we-serve",
      name: "Who we serve",
      summary: "Good hearing care involves more people than the one in the chair. Start with the page written for you.",
    }),
    ...newsPages,
    articleIndexPage,
    articlePage,
    feed,
    legalPage,
    ...formRoutes,
    ...providerRoutes,
    ...staffRoutes,
    ...simulatorRoutes,
    ...partnerPages,
    sectionsPage("/:uid", "page"),
  ],
  errorPage: { layout: defaultLayout, Component: ErrorPage },
  meta: ({ brand }) => ({
    title: `Hearing and Hearing Aid Benefits | ${brand}`,
    description:
      "Hearing benefits are under-utilized supplemental insurance benefits. We make them easy to offer, easy to understand and easy to use.",
    image: { url: "/share.png", width: 1200, height: 630, alt: "A wren singing over a field shaped like a sound wave" },
  }),
  links: [
    { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
    { rel: "apple-touch-icon", href: "/icon.png" },
    { rel: "alternate", href: "/feed.xml", type: "application/atom+xml", title: "News" },
  ],
  rules: { ...documentRules, ...formRules, ...providerRules },
  required: ["navigation", "settings"],
  warnings: ({ content }) => thanksWithoutPartner(content),
  guards,
  async redirects({ content }) {
    const { id, data } = await content.single("redirects");
    return data.rules.flatMap(({ from, to }) =>
      from.trim() && to?.href ? [{ from, to: to.href, documentId: id }] : [],
    );
  },
});
