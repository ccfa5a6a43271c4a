/**
 * Browsers ignore `<a download>` for a file on another origin, so Prismic's image host (imgix) is asked to send it as
 * a download with `dl`. Its `auto` parameter would recompress the picture and change its format.
 */
export function downloadUrl(href: string): string {
  if (!href.startsWith("https://images.prismic.io/")) return href;
  const url = new URL(href);
  url.searchParams.delete("auto");
  // With no value, the file keeps its own name: https://docs.imgix.com/apis/rendering/format/download
  url.searchParams.set("dl", "");
  return url.href;
}
