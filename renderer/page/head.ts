import { resizedUrl } from "./components/image-urls.ts";
import type { Config, Locale } from "../definition/config/config.ts";
import type { PageMeta } from "../definition/define.ts";
import { escapeMarkup } from "./escape.ts";

const SHARE_IMAGE = { width: 1200, height: 630 };

interface HeadInputs {
  config: Config;
  locale: Locale;
  meta: PageMeta;
  /** The page in every locale that has it, itself included. */
  versions: { lang: string; path: string }[];
  links: Record<string, string>[];
}

export function renderHead({ config, meta, versions, links }: HeadInputs): string {
  const absolute = (address: string): string => new URL(address, config.origin).href;
  const named = (name: string, content: string): string => `<meta name="${name}" content="${escapeMarkup(content)}">`;
  const openGraph = (name: string, content: string | number): string =>
    `<meta property="og:${name}" content="${escapeMarkup(String(content))}">`;
  const link = (attributes: Record<string, string>): string =>
    `<link${Object.entries(attributes)
      .map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`)
      .join("")}>`;

  const canonical = absolute(meta.canonical);
  const tags = [
    '<meta charset="utf-8">',
    named("viewport", "width=device-width, initial-scale=1"),
    `<title>${escapeMarkup(meta.title)}</title>`,
    named("description", meta.description),
    meta.noindex ? named("robots", "noindex") : "",
    link({ rel: "canonical", href: canonical }),
    ...(versions.length > 1
      ? versions.map(({ lang, path }) => link({ rel: "alternate", hreflang: lang, href: absolute(path) }))
      : []),
    ...links.map(link),
    openGraph("type", meta.kind),
    openGraph("site_name", config.brand),
    openGraph("title", meta.title),
    openGraph("description", meta.description),
    openGraph("url", canonical),
  ];
  if (meta.image) {
    const cropped = resizedUrl(meta.image.url, {
      w: SHARE_IMAGE.width,
      h: SHARE_IMAGE.height,
      fit: "crop",
      fm: "jpg",
      auto: "compress",
    });
    const { width, height } = cropped ? SHARE_IMAGE : meta.image;
    tags.push(
      openGraph("image", absolute(cropped ?? meta.image.url)),
      openGraph("image:width", width),
      openGraph("image:height", height),
      openGraph("image:alt", meta.image.alt),
      named("twitter:card", "summary_large_image"),
    );
  }
  return tags.join("");
}

/** Social networks show no SVG. */
export function isShareable(image: PageMeta["image"] | undefined): boolean {
  return Boolean(image?.url) && !/\.svg(\?|$)/i.test(image?.url ?? "");
}
