import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createLocalPrismic } from "../../services/local-prismic/local-prismic.ts";
import { LocalRepository } from "../../services/local-prismic/repository.ts";
import { createStaticHost } from "../../services/static-host/static-host.ts";

/** A preview token in Prismic's form. */
export const token = (name) => `https://demo.prismic.io/previews/${name}:rev?websitePreviewId=site`;

/** The function that a project's build made. */
export const functionFile = (root) => join(root, "dist.host", "preview.mjs");

/** A built project's function, in front of its export. */
export async function loadPreview(root, options = {}) {
  const { createPreview } = await import(pathToFileURL(functionFile(root)).href);
  const host = createStaticHost(join(root, "dist"));
  return createPreview({ published: async (request) => host(request), ...options });
}

/**
 * Answers this process's requests for the repository `demo` from the local Prismic, so that the function has a name to
 * load the toolbar for. Requests are answered in rounds: all that wait, once nothing else is left to run.
 */
export function standInForPrismic(documents) {
  const repository = new LocalRepository(documents);
  const answer = createLocalPrismic(repository);
  const realFetch = globalThis.fetch;
  const state = { repository, rounds: 0, requests: 0, restore: () => void (globalThis.fetch = realFetch) };
  let round: Promise<void> | undefined;
  async function nextRound() {
    for (let turn = 0; turn < 50; turn++) await new Promise(setImmediate);
    round = undefined;
    state.rounds++;
  }
  globalThis.fetch = async (url, init) => {
    const { hostname } = new URL(url);
    if (hostname === "127.0.0.1") return realFetch(url, init);
    if (hostname !== "demo.cdn.prismic.io") throw new Error(`A test may not fetch ${url}`);
    state.requests++;
    await (round ??= nextRound());
    return answer(new Request(url));
  };
  return state;
}

/** A draft's page without what the preview adds to it: the bar, and what keeps a form from sending. */
export const withoutBar = (html) =>
  html
    .replace(/<link rel="stylesheet" href="\/preview\/bar.css">.*?(?=<\/head>)/, "")
    .replace(/<aside class="preview-bar".*?<\/aside>/s, "")
    .replaceAll("isPreview&quot;:true", "isPreview&quot;:false")
    .replace(/(<form [^>]*method=)"dialog"(.*?)<p class="form__notice">.*?<\/p>/gs, '$1"post"$2');
