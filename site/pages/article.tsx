import { definePage, Image, type ImageValue, JsonLd, RichText, SliceZone, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { Breadcrumbs } from "../components/breadcrumbs.tsx";
import { organization } from "../components/organization.ts";
import { defaultLayout } from "../layouts/default.tsx";
import { archivePath, CARD_FIELDS } from "../news/archive.ts";
import { ArticleCards, ArticleDate } from "../news/article-cards.tsx";
import messages from "../news/news.messages.ts";
import searchMessages from "../search/search.messages.ts";
import { isSvg, titleImage } from "../news/share-image.ts";
import { documentMeta } from "./meta.ts";

const absolute = (image: ImageValue | null, origin: string): string | undefined =>
  image?.url.startsWith("/") ? origin + image.url : image?.url || undefined;

export const articlePage = definePage({
  path: "/articles/:uid",
  paths: { es: "/articulos/:uid" },
  type: "articles",
  layout: defaultLayout,
  load({ content, document }) {
    const ids = document.data.related.flatMap(({ article }) => article?.document?.id ?? []);
    return content.getByIDs(
      "articles",
      ids.filter((id) => id !== document.id),
      { fields: CARD_FIELDS },
    );
  },
  meta: ({ document: { data }, config }) => ({
    ...documentMeta(data, config.brand),
    image: [data.meta_image, data.image].find((image) => image && !isSvg(image)) ?? titleImage(data.title),
    kind: "article",
  }),
  Component({ document: { data, lastPublished }, data: related }) {
    const { config, path } = usePage();
    const t = useMessages(messages);
    const kinds = useMessages(searchMessages);
    const parents = [{ name: t("news"), path: archivePath(null) }];
    if (data.category) parents.push({ name: t(data.category), path: archivePath(data.category) });
    return (
      <>
        <article className="article" data-search-kind={kinds("article")}>
          <header data-tone="sand">
            <div className="container">
              <div>
                <Breadcrumbs parents={parents} title={data.title} />
                <h1>{data.title}</h1>
                {data.summary && <p className="lede">{data.summary}</p>}
                <ArticleDate date={data.date} />
              </div>
              <Image field={data.image} sizes="(min-width: 60rem) 34rem, 100vw" />
            </div>
          </header>
          <div className="container prose">
            <RichText field={data.body} />
          </div>
          <SliceZone slices={data.slices} />
        </article>
        {related.length > 0 && (
          <section className="section" data-tone="mist" data-search="skip">
            <div className="container">
              <h2 className="section-heading">{t("related")}</h2>
              <ArticleCards articles={related} level="h3" />
            </div>
          </section>
        )}
        <JsonLd
          value={{
            "@type": "Article",
            headline: data.title,
            datePublished: data.date ?? undefined,
            dateModified: lastPublished ?? undefined,
            image: absolute(data.image, config.origin),
            author: organization(config),
            mainEntityOfPage: config.origin + encodeURI(path),
          }}
        />
      </>
    );
  },
});
