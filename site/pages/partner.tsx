import { type Content, definePage, messagesFor, type SiteWarning } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { PageHeader } from "../components/page-header.tsx";
import { partnerLayout } from "../layouts/landingpage.tsx";
import { titled } from "./meta.ts";
import messages from "./partner.messages.ts";
import { sectionsPage } from "./sections.tsx";

const THANKS = { path: "/:uid-thankyou", paths: { es: "/:uid-gracias" } };

const uidsOf = async (content: Content, type: "partner" | "partner_thank_you"): Promise<Set<string | null>> =>
  new Set((await content.list(type, { fields: [] })).map(({ uid }) => uid));

/** For a partner who has no thank-you document. */
const plainThanks = definePage({
  ...THANKS,
  layout: partnerLayout,
  uidOf: "partner",
  async params({ content }) {
    const [partners, written] = await Promise.all([uidsOf(content, "partner"), uidsOf(content, "partner_thank_you")]);
    return [...partners].flatMap((uid) => (uid && !written.has(uid) ? [{ uid }] : []));
  },
  meta: ({ config, locale }) => ({
    title: titled(messagesFor(messages, locale)("title"), config.brand),
    noindex: true,
  }),
  Component: function PlainThanks() {
    const t = useMessages(messages);
    return <PageHeader title={t("title")} summary={t("summary")} breadcrumbs={null} />;
  },
});

export const partnerPages = [
  sectionsPage(THANKS.path, "partner_thank_you", { paths: THANKS.paths, layout: partnerLayout, noindex: true }),
  plainThanks,
  sectionsPage("/:uid", "partner", { layout: partnerLayout }),
];

/** A thank-you page finds its partner by UID, so renaming only one of the two parts them. */
export async function thanksWithoutPartner(content: Content): Promise<SiteWarning[]> {
  const [partners, pages] = await Promise.all([
    uidsOf(content, "partner"),
    content.list("partner_thank_you", { fields: [] }),
  ]);
  return pages
    .filter(({ uid }) => !partners.has(uid))
    .map(({ id, uid, path }) => ({
      documentId: id,
      message: `The thank-you page ${path} shows no partner's name or phone number, because no published partner has the UID “${uid}”. Give both documents the same UID.`,
    }));
}
