import { usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { type Archive, archiveAddress, pageNumbers } from "./archive.ts";
import { ArticleCards } from "./article-cards.tsx";
import messages from "./news.messages.ts";

export function ArchiveView({ archive, level }: { archive: Archive; level: "h2" | "h3" }): ReactNode {
  const { addressOf } = usePage();
  const t = useMessages(messages);
  if (archive.articles.length === 0) return <p>{t("none")}</p>;
  return (
    <>
      <nav className="pills news-categories" aria-label={t("categories")}>
        {[null, ...archive.categories].map((category) => (
          <a
            key={category}
            href={archiveAddress(addressOf, category)}
            aria-current={category === archive.category || undefined}
          >
            {t(category ?? "all")}
          </a>
        ))}
      </nav>
      <ArticleCards articles={archive.articles} level={level} featured={archive.page === 1 && !archive.category} />
      {archive.pageCount > 1 && <Pagination {...archive} />}
    </>
  );
}

function Pagination({ category, page, pageCount }: Archive): ReactNode {
  const { addressOf } = usePage();
  const t = useMessages(messages);
  const to = (number: number): string => archiveAddress(addressOf, category, number);
  return (
    <nav className="pills pagination" aria-label={t("pages")}>
      {page > 1 && (
        <a href={to(page - 1)} rel="prev">
          {t("newer")}
        </a>
      )}
      {pageNumbers(page, pageCount).map((number, index) =>
        number ? (
          <a
            key={index}
            href={to(number)}
            aria-label={t("page", { page: number })}
            aria-current={number === page || undefined}
          >
            {number}
          </a>
        ) : (
          <span key={index}>…</span>
        ),
      )}
      {page < pageCount && (
        <a href={to(page + 1)} rel="next">
          {t("older")}
        </a>
      )}
    </nav>
  );
}
