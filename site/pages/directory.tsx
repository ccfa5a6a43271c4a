import { definePage, messagesFor } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { Breadcrumbs } from "../components/breadcrumbs.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import { Signposts } from "../slices/Signposts/signposts.tsx";
import { titled } from "./meta.ts";
import messages from "./pages.messages.ts";
import { sectionsPage } from "./sections.tsx";

/** A page for each document of a type, and an index of them at the path above. */
export function directoryPages(type: "about" | "who_we_serve", path: string, paths: Record<string, string>) {
  const index = definePage({
    path,
    paths,
    layout: defaultLayout,
    load: ({ content }) => content.list(type, { fields: ["title", "summary", "image"], orderBy: "position" }),
    validate: ({ data, config, locale }) => data.length > 0 || locale === config.locales[0],
    meta({ config, locale }) {
      const t = messagesFor(messages, locale);
      return { title: titled(t(type), config.brand), description: t(`${type}Summary`) };
    },
    Component({ data: pages }) {
      const t = useMessages(messages);
      return (
        <>
          <PageHeader
            title={t(type)}
            summary={t(`${type}Summary`)}
            breadcrumbs={<Breadcrumbs parents={[]} title={t(type)} />}
          />
          <div className="section">
            <div className="container">
              <Signposts
                level="h2"
                signposts={pages.flatMap(({ path, data }) =>
                  path ? [{ href: path, title: data.title, text: data.summary, image: data.image }] : [],
                )}
              />
            </div>
          </div>
        </>
      );
    },
  });
  const below = Object.fromEntries(Object.entries(paths).map(([lang, above]) => [lang, `${above}/:uid`]));
  return [index, sectionsPage(`${path}/:uid`, type, { paths: below, parent: { name: type, path } })];
}
