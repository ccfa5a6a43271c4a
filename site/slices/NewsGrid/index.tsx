import { defineSlice, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { headed } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { ArchiveView } from "../../news/archive-view.tsx";
import { archiveAddress, loadArchive, newest } from "../../news/archive.ts";
import { ArticleCards } from "../../news/article-cards.tsx";
import messages from "../../news/news.messages.ts";

export default defineSlice("news_grid", {
  rules: headed({}),
  load: async ({ content, slice: { variation, primary } }) =>
    variation === "archive" ? loadArchive(content, primary.category, 1) : newest(content, primary.category, 3),
  Component({ slice: { primary }, data }) {
    const { addressOf } = usePage();
    const t = useMessages(messages);
    const isLatest = Array.isArray(data);
    if (isLatest && data.length === 0) return null;
    return (
      <Section fields={primary}>
        <div className="news-grid__top">
          <SectionHeading heading={primary.heading} intro={primary.intro} />
          {isLatest && (
            <a className="button button--secondary" href={archiveAddress(addressOf, primary.category)}>
              {primary.category ? t("moreIn", { category: t(primary.category) }) : t("allArticles")}
            </a>
          )}
        </div>
        {isLatest ? <ArticleCards articles={data} level="h3" /> : <ArchiveView archive={data} level="h3" />}
      </Section>
    );
  },
});
