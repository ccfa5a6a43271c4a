// Two forms that every location links to. On each location's own page they would outweigh all else on it.
import { definePage, type LoadContext, messagesFor } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { PageHeader } from "../../components/page-header.tsx";
import { loadForm } from "../../forms/definition.ts";
import { SiteForm } from "../../forms/site-form.tsx";
import { defaultLayout } from "../../layouts/default.tsx";
import { titled } from "../../pages/meta.ts";
import { APPOINTMENT, MISTAKE } from "../paths.ts";
import messages from "./directory.messages.ts";
import { orNotFound } from "./not-found.ts";

const REQUESTS = {
  appointment: { route: APPOINTMENT, form: "appointment", title: "appointmentTitle", summary: "appointmentSummary" },
  mistake: { route: MISTAKE, form: "listing-mistake", title: "mistake", summary: "mistakeSummary" },
} as const;

type Source = Pick<LoadContext, "content" | "config">;

async function isPublished({ content, config }: Source, uid: string): Promise<boolean> {
  const forms = await content.list("form", { fields: [], lang: config.locales[0].id });
  return forms.some((form) => form.uid === uid);
}

/** Where a request about a location is made: at its form, or else at the contact page. Null when neither is published. */
export async function requestPath(context: LoadContext, name: keyof typeof REQUESTS): Promise<string | null> {
  const { route, form } = REQUESTS[name];
  if (await isPublished(context, form)) return context.addressOf(route.path);
  const [contact] = await context.content.list("contact", { fields: [] });
  return contact?.path ?? null;
}

export const requestPages = Object.values(REQUESTS).map(({ route, form, title, summary }) =>
  definePage({
    ...route,
    layout: defaultLayout,
    params: async (context) => ((await isPublished(context, form)) ? [{}] : []),
    load: async (context) => orNotFound(await loadForm(context, form)),
    meta({ config, locale }) {
      const t = messagesFor(messages, locale);
      return { title: titled(t(title), config.brand), description: t(summary) };
    },
    Component: function RequestPage({ data: definition }) {
      const t = useMessages(messages);
      return (
        <>
          <PageHeader title={t(title)} summary={t(summary)} />
          <div className="section container">
            <div className="card full-bleed location-request" id="form">
              <SiteForm definition={definition} />
            </div>
          </div>
        </>
      );
    },
  }),
);
