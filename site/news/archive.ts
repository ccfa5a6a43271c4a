import { type Content, defineDerived, type DocumentTypes, type Excerpt, type LoadContext } from "hearing-site";

export type Category = NonNullable<DocumentTypes["articles"]["category"]>;

interface PathWords extends Record<"news" | "category" | "page", string> {
  slugs: Record<Category, string>;
}

/** What the lists' addresses are made of. A language that is not here uses the English words. */
const PATH_WORDS = {
  en: {
    news: "news",
    category: "category",
    page: "page",
    slugs: { "Hearing health": "hearing-health", Benefits: "benefits", "Company news": "company-news" },
  },
  es: {
    news: "noticias",
    category: "categoria",
    page: "pagina",
    slugs: { "Hearing health": "salud-auditiva", Benefits: "beneficios", "Company news": "empresa" },
  },
} satisfies Record<string, PathWords>;
export const CATEGORIES = Object.keys(PATH_WORDS.en.slugs) as Category[];

/** No list reads an article's body, so editing one renders that article alone. */
export const CARD_FIELDS = ["title", "summary", "date", "category", "image"] as const;
export type ArticleExcerpt = Excerpt<"articles", (typeof CARD_FIELDS)[number]>;

const PAGE_SIZE = 12;

export interface Archive {
  category: Category | null;
  page: number;
  pageCount: number;
  articles: ArticleExcerpt[];
  /** Those that have articles, and so have pages. */
  categories: Category[];
}

const pathIn = (words: PathWords, category: Category | null, isLater: boolean): string =>
  `/${words.news}${category ? `/${words.category}/${words.slugs[category]}` : ""}${isLater ? `/${words.page}/:page` : ""}`;

/** The `path` of a list's route. */
export const archivePath = (category: Category | null, isLater = false): string =>
  pathIn(PATH_WORDS.en, category, isLater);

/** The route of a list's first page, or that of its later pages. */
export function archiveRoute(
  category: Category | null,
  isLater = false,
): { path: string; paths: Record<string, string> } {
  const { en, ...others } = PATH_WORDS;
  return {
    path: pathIn(en, category, isLater),
    paths: Object.fromEntries(Object.entries(others).map(([lang, words]) => [lang, pathIn(words, category, isLater)])),
  };
}

export const archiveAddress = (addressOf: LoadContext["addressOf"], category: Category | null, page = 1): string =>
  addressOf(archivePath(category, page > 1), { page: String(page) });

const within = (category: Category | null) => ({ where: category ? { category } : undefined });

export function newest(
  content: Content,
  category: Category | null,
  pageSize: number,
  page = 1,
): Promise<ArticleExcerpt[]> {
  return content.list("articles", { fields: CARD_FIELDS, ...within(category), orderBy: "date desc", page, pageSize });
}

export async function countPages(content: Content, category: Category | null): Promise<number> {
  return Math.ceil((await content.count("articles", within(category))) / PAGE_SIZE);
}

/** Derived, so that a new article leaves the pages of the other categories as they are. */
export const usedCategories = defineDerived("news categories", async ({ content }): Promise<Category[]> => {
  const counts = await Promise.all(CATEGORIES.map((category) => countPages(content, category)));
  return CATEGORIES.filter((_, index) => counts[index]);
});

export async function loadArchive(content: Content, category: Category | null, page: number): Promise<Archive> {
  const [articles, pageCount, categories] = await Promise.all([
    newest(content, category, PAGE_SIZE, page),
    countPages(content, category),
    content.derived(usedCategories),
  ]);
  return { category, page, pageCount, articles, categories };
}

/** The first and last pages and the neighbors of the current one, with null where pages are skipped. */
export function pageNumbers(page: number, pageCount: number): (number | null)[] {
  const shown = [...new Set([1, page - 1, page, page + 1, pageCount])].filter((one) => one >= 1 && one <= pageCount);
  return shown.flatMap((one, index) => (one - (shown[index - 1] ?? 0) > 1 ? [null, one] : [one]));
}
