import { type DocumentTypes, type ImageValue, required } from "hearing-site";
import { z } from "zod";
import { type Helpline, helplineRules } from "./components/helpline.tsx";
import { advised, asWarning, labeledLink, labeledLinks, unusedWhen } from "./components/rules.ts";
import { isSvg } from "./news/share-image.ts";

const page = z.object({
  title: advised("is empty, so menus, tabs and search results cannot name this page. Fill it in."),
  meta_image: z
    .custom<ImageValue | null>()
    .refine(
      (image) => !image || !isSvg(image),
      asWarning("is an SVG, which social networks do not show. Use a JPEG or PNG."),
    ),
});
const sectionsPage = page.extend({
  slices: advised("is empty, so the page has nothing but its title. Add a section."),
});
const hasTitle = page.extend({ title: required() });
const hasBody = hasTitle.extend({
  body: advised("is empty, so the page has no text. Write it, or unpublish the page."),
});

const redirect = z
  .custom<DocumentTypes["redirects"]["rules"][number]>()
  .refine(({ from, to }) => !to || from.trim(), {
    path: ["from"],
    ...asWarning("is empty, so this redirect is not used. Fill it in, or remove the row."),
  })
  .refine(({ from, to }) => !from.trim() || to, {
    path: ["to"],
    ...asWarning("is empty, so this redirect is not used. Choose a destination, or remove the row."),
  });

/** What Prismic's models cannot require of a document. A slice's rules are in its own folder. */
export const documentRules = {
  about: hasTitle,
  articles: hasBody.extend({ date: required() }),
  careers: sectionsPage,
  company: sectionsPage,
  contact: sectionsPage,
  hearing_aids: sectionsPage,
  hearing_benefit_plans: sectionsPage,
  hearing_health: sectionsPage,
  home: sectionsPage,
  legal: hasBody,
  members: sectionsPage,
  navigation: z.object({
    header: labeledLinks,
    action: labeledLink,
    footer: z.array(z.object({ heading: required(), links: labeledLinks })),
    legal: labeledLinks,
  }),
  news: page,
  page: sectionsPage,
  partner: sectionsPage.and(helplineRules),
  partner_thank_you: page,
  provider_network: sectionsPage,
  providers: sectionsPage,
  redirects: z.object({ rules: z.array(redirect) }),
  settings: helplineRules.and(
    unusedWhen<Helpline>(({ phone }) => !phone.trim(), ["hours"], "the phone number is empty"),
  ),
  thank_you: page,
  unions_and_employers: sectionsPage,
  wallpapers: sectionsPage,
  who_we_serve: hasTitle,
};
