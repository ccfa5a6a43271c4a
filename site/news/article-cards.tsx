import { formatDate, Image, Link, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import type { ArticleExcerpt } from "./archive.ts";
import messages from "./news.messages.ts";

export function ArticleDate({ date }: { date: string | null }): ReactNode {
  const { config, locale } = usePage();
  return date && <time dateTime={date}>{formatDate(date, { lang: locale.lang, timeZone: config.timeZone })}</time>;
}

interface ArticleCardsProps {
  articles: ArticleExcerpt[];
  level: "h2" | "h3";
  /** Gives the first three more room. */
  featured?: boolean;
}

export function ArticleCards({ articles, level: Heading, featured }: ArticleCardsProps): ReactNode {
  const t = useMessages(messages);
  const { locale } = usePage();
  // A translated article may recommend one that is not translated.
  const foreign = (lang: string): string | undefined => (lang === locale.id ? undefined : lang);
  return (
    <ul className={`article-cards plain-list${featured ? " article-cards--featured" : ""}`} data-search="skip">
      {articles.map(({ id, lang, path, data }, index) => (
        <li key={id}>
          <div>
            <Heading>
              <Link className="stretched" href={path}>
                <span lang={foreign(lang)}>{data.title}</span>
              </Link>
            </Heading>
            <p className="article-facts">
              {data.category && <b>{t(data.category)}</b>} <ArticleDate date={data.date} />
            </p>
            {data.summary && <p lang={foreign(lang)}>{data.summary}</p>}
          </div>
          <Image
            field={data.image}
            sizes={`(min-width: 40rem) ${featured && index < 3 ? 40 : 24}rem, 100vw`}
            decorative
          />
        </li>
      ))}
    </ul>
  );
}
