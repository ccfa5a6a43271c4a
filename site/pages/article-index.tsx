import { definePage, messagesFor, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { Breadcrumbs } from "../components/breadcrumbs.tsx";
import { PageHeader } from "../components/page-header.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import { archiveAddress, CATEGORIES, newest } from "../news/archive.ts";
import { ArticleDate } from "../news/article-cards.tsx";
import messages from "../news/news.messages.ts";
import { titled } from "./meta.ts";

const PER_TOPIC = 6;

/** The newest few of each category, so that the page stays small however many articles there are. */
export const articleIndexPage = definePage({
  path: "/articles",
  paths: { es: "/articulos" },
  layout: defaultLayout,
  async load({ content }) {
    const topics = CATEGORIES.map(async (category) => ({
      category,
      articles: await newest(content, category, PER_TOPIC),
    }));
    return (await Promise.all(topics)).filter(({ articles }) => articles.length > 0);
  },
  validate: ({ data, config, locale }) => data.length > 0 || locale === config.locales[0],
  meta({ config, locale }) {
    const t = messagesFor(messages, locale);
    return { title: titled(t("byTopic"), config.brand), description: t("byTopicSummary") };
  },
  Component({ data: topics }) {
    const { addressOf } = usePage();
    const t = useMessages(messages);
    const title = t("byTopic");
    return (
      <>
        <PageHeader
          title={title}
          summary={t("byTopicSummary")}
          breadcrumbs={<Breadcrumbs parents={[]} title={title} />}
        />
        <div className="section" data-search="none">
          {topics.map(({ category, articles }) => (
            <section key={category} className="container split topic">
              <div className="section-heading">
                <h2>{t(category)}</h2>
                <a href={archiveAddress(addressOf, category)}>{t("moreIn", { category: t(category) })}</a>
              </div>
              <ul className="plain-list">
                {articles.map(({ id, path, data }) => (
                  <li key={id}>
                    <a href={path ?? undefined}>{data.title}</a> <ArticleDate date={data.date} />
                  </li>
                ))}
              </ul>
            </section>
          ))}
          <p className="container topic">
            <a className="button button--secondary" href={archiveAddress(addressOf, null)}>
              {t("newestFirst")}
            </a>
          </p>
        </div>
      </>
    );
  },
});
