import { renderPage } from "vike/server";
import { type PageParts, toHtml } from "../../page/html.ts";

/** A whole HTML document, with the tags that Vike adds for the site's styles and scripts and for live reloading. */
export async function withAssets(path: string, parts: PageParts): Promise<string> {
  const { httpResponse, errorWhileRendering } = await renderPage({ urlOriginal: encodeURI(path), html: toHtml(parts) });
  if (httpResponse.statusCode !== 200)
    throw errorWhileRendering ?? new Error(`Vike answered ${httpResponse.statusCode}.`);
  return httpResponse.body;
}
