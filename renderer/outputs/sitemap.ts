import { compare } from "../../content-cache/compare.ts";
import type { OutputFile } from "../definition/output.ts";
import { escapeMarkup } from "../page/escape.ts";

export interface ListedPage {
  path: string;
  lastModified: string | null;
}

export const SEARCH_FILES = ["robots.txt", "sitemap.xml"];

/** The sitemap protocol's limit for one file. */
const URLS_PER_SITEMAP = 50_000;

/** `robots.txt` and the sitemap, which becomes an index of several when one would be too long. */
export function searchFiles(origin: string, pages: ListedPage[]): OutputFile[] {
  const site = escapeMarkup(origin);
  const location = (path: string): string => `<loc>${site}${escapeMarkup(encodeURI(path))}</loc>`;
  const xml = (root: string, lines: string[]): string =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${lines.join("\n")}\n</${root}>\n`;
  const robots = { path: "robots.txt", body: `User-agent: *\nAllow: /\nSitemap: ${origin}/sitemap.xml\n` };
  const urls = pages
    .toSorted((a, b) => compare(a.path, b.path))
    .map(
      ({ path, lastModified }) =>
        `<url>${location(path)}${lastModified ? `<lastmod>${lastModified}</lastmod>` : ""}</url>`,
    );
  if (urls.length <= URLS_PER_SITEMAP) return [robots, { path: "sitemap.xml", body: xml("urlset", urls) }];

  const parts = Array.from({ length: Math.ceil(urls.length / URLS_PER_SITEMAP) }, (_, index) => ({
    path: `sitemap-${index + 1}.xml`,
    body: xml("urlset", urls.slice(index * URLS_PER_SITEMAP, (index + 1) * URLS_PER_SITEMAP)),
  }));
  const index = parts.map(({ path }) => `<sitemap>${location(`/${path}`)}</sitemap>`);
  return [robots, { path: "sitemap.xml", body: xml("sitemapindex", index) }, ...parts];
}
