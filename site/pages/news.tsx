import { type Content, definePage, messagesFor, SliceZone } from "hearing-site";
import { type Translator, useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { Breadcrumbs } from "../components/breadcrumbs.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import { ArchiveView } from "../news/archive-view.tsx";
import {
  type Archive,
  archivePath,
  archiveRoute,
  CATEGORIES,
  type Category,
  countPages,
  loadArchive,
} from "../news/archive.ts";
import messages from "../news/news.messages.ts";
import { documentMeta, titled } from "./meta.ts";

function Listing({ archive }: { archive: Archive }): ReactNode {
  return (
    <div className="section news-archive" data-search={archive.category || archive.page > 1 ? "none" : undefined}>
      <div className="container">
        <ArchiveView archive={archive} level="h2" />
      </div>
    </div>
  );
}

const front = definePage({
  ...archiveRoute(null),
  type: "news",
  always: true,
  layout: defaultLayout,
  load: ({ content }) => loadArchive(content, null, 1),
  meta: ({ document: { data }, config, locale }) =>
    documentMeta({ ...data, title: data.title || messagesFor(messages, locale)("news") }, config.brand),
  Component({ document: { data }, data: archive }) {
    const t = useMessages(messages);
    const title = data.title.trim() || t("news");
    return (
      <>
        <PageHeader title={title} summary={data.summary} breadcrumbs={<Breadcrumbs parents={[]} title={title} />} />
        <Listing archive={archive} />
        <SliceZone slices={data.slices} />
      </>
    );
  },
});

function titleOf(t: Translator<typeof messages>, { category, page }: Archive): string {
  const title = t(category ?? "news");
  return page > 1 ? t("laterPage", { title, page }) : title;
}

function archivePage(category: Category | null, isLater: boolean) {
  const params = isLater ? laterPages : firstPage;
  const load = (content: Content, page = "1"): Promise<Archive> =>
    loadArchive(content, category, /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1);
  return definePage({
    ...archiveRoute(category, isLater),
    layout: defaultLayout,
    params: async ({ content }) => params(await countPages(content, category)),
    load: ({ content, params: { page } }) => load(content, page),
    // A preview can be asked for any page, whether `params` lists it or not.
    validate: ({ data, params: { page } }) => data.articles.length > 0 && (page === undefined || data.page > 1),
    meta({ data, config: { brand }, locale }) {
      const t = messagesFor(messages, locale);
      const values = { brand, page: data.page };
      const description = category
        ? t("describeCategory", { ...values, category: t(category) })
        : t("describeAll", values);
      return { title: titled(titleOf(t, data), brand), description };
    },
    Component({ data }) {
      const t = useMessages(messages);
      const [title, parent] = [titleOf(t, data), { name: t("news"), path: archivePath(null) }];
      return (
        <>
          <PageHeader title={title} breadcrumbs={<Breadcrumbs parents={[parent]} title={title} />} />
          <Listing archive={data} />
        </>
      );
    },
  });
}

const firstPage = (pageCount: number) => (pageCount > 0 ? [{}] : []);
const laterPages = (pageCount: number) =>
  Array.from({ length: Math.max(pageCount - 1, 0) }, (_, index) => ({ page: String(index + 2) }));

export const newsPages = [
  front,
  ...CATEGORIES.map((category) => archivePage(category, false)),
  ...[null, ...CATEGORIES].map((category) => archivePage(category, true)),
];
