import { definePage, RichText, SliceZone } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { Breadcrumbs } from "../components/breadcrumbs.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import searchMessages from "../search/search.messages.ts";
import { documentMeta } from "./meta.ts";

export const legalPage = definePage({
  path: "/legal/:uid",
  paths: { es: "/avisos/:uid" },
  type: "legal",
  layout: defaultLayout,
  meta: ({ document, config }) => documentMeta(document.data, config.brand),
  Component({ document: { data } }) {
    const kinds = useMessages(searchMessages);
    return (
      <>
        <PageHeader
          title={data.title}
          summary={data.summary}
          breadcrumbs={<Breadcrumbs parents={[]} title={data.title} />}
        />
        <div className="section" data-search-kind={kinds("notice")}>
          <div className="container">
            <div className="prose">
              <RichText field={data.body} />
            </div>
          </div>
        </div>
        <SliceZone slices={data.slices} />
      </>
    );
  },
});
