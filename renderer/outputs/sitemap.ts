import type { Output } from "../definition/output.ts";
import { escapeMarkup } from "../page/escape.ts";

const FILE = "sitemap.xml";
/** The protocol's limit for one file. Its other limit, 50 MB, would take addresses of a thousand characters. */
const URLS_PER_FILE = 50_000;

const xml = (root: string, lines: string[]): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${lines.join("\n")}\n</${root}>\n`;

/** One file, or an index of several when one would be too long. A site can bring its own instead. */
export const sitemap: Output = {
  name: "sitemap",
  linkable: [FILE],
  files({ config, pages, has }) {
    if (has(FILE)) return [];
    const origin = escapeMarkup(config.origin);
    const location = (path: string): string => `<loc>${origin}${escapeMarkup(encodeURI(path))}</loc>`;
    const urls = pages
      .filter(({ listed }) => listed)
      .map(({ path, lastModified: at }) => `<url>${location(path)}${at ? `<lastmod>${at}</lastmod>` : ""}</url>`);
    if (urls.length <= URLS_PER_FILE) return [{ path: FILE, body: xml("urlset", urls) }];

    const parts = Array.from({ length: Math.ceil(urls.length / URLS_PER_FILE) }, (_, index) => ({
      path: `sitemap-${index + 1}.xml`,
      body: xml("urlset", urls.slice(index * URLS_PER_FILE, (index + 1) * URLS_PER_FILE)),
    }));
    const index = parts.map(({ path }) => `<sitemap>${location(`/${path}`)}</sitemap>`);
    return [{ path: FILE, body: xml("sitemapindex", index) }, ...parts];
  },
};
