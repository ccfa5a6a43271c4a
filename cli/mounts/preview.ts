import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isSiteError, SiteError } from "../../content-cache/errors.ts";
import { liveBuild } from "../../content-cache/snapshots/builds.ts";
import { Store } from "../../content-cache/snapshots/store.ts";
import { isRow } from "../../content-cache/tables/row.ts";
import { hostDirectoryOf } from "../../renderer/outputs/hosts/host-rules.ts";
import type { Project } from "../../renderer/definition/project.ts";
import { toHtml } from "../../renderer/page/html.ts";
import type { Handler } from "../../services/handler.ts";
import { readCookies } from "../../services/preview/cookies.ts";
import { messagePage } from "../../services/preview/message-page.ts";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { configuredEndpoint } from "../content.ts";
import { startSamplePrismic } from "../sample-prismic.ts";
import type { MountContext, Mounted } from "./mount.ts";

/** With no repository, this token's draft is the sample files as they are on disk. */
const FILES_TOKEN = "files";

type SamplePrismic = Awaited<ReturnType<typeof startSamplePrismic>>;

/** Runs the function that was built with the export, for the requests that a host would route to it. */
export async function mountPreview({ project, options, report, next }: MountContext): Promise<Mounted> {
  const configured = configuredEndpoint(options.endpoint, () => project);
  const file = join(hostDirectoryOf(resolve(options.out ?? "")), "preview.mjs");
  let sample: SamplePrismic | undefined;
  let starting: Promise<SamplePrismic> | undefined;
  let loaded: { version: string; handler: Promise<Handler> } | undefined;
  if (!configured) report.note(`To preview site/sample as it is on disk, open /preview?token=${FILES_TOKEN}`);

  async function load(version: string): Promise<Handler> {
    const { createPreview }: typeof import("../../services/preview/entry.ts") = await import(
      /* @vite-ignore */ `${pathToFileURL(file).href}?${version}`
    );
    const endpoint = configured?.url ?? `${sample?.url}/api/v2`;
    return createPreview({ endpoint, accessToken: configured?.accessToken, published: async (one) => next(one) });
  }

  async function preview(request: Request): Promise<Response> {
    if (!existsSync(file))
      throw new SiteError("usage", "no-function", `${file} does not exist.`, { hint: "Run `site build`." });
    if (!configured) {
      sample ??= await (starting ??= startSamplePrismic(project, { port: 0 }).finally(() => (starting = undefined)));
      if (showsContent(request)) readFilesAgain(project, sample, new Store(resolve(options.cache)));
    }
    // A new build brings a new function, with the addresses of its own assets.
    const { size, mtimeMs } = statSync(file);
    const version = `${size}-${mtimeMs}`;
    if (loaded?.version !== version) loaded = { version, handler: load(version) };
    return (await loaded.handler)(request);
  }

  return {
    handler: (request) => (isForPreview(request) ? preview(request).catch(explain) : next(request)),
    close: async () => (await starting?.catch(() => undefined), sample?.close()),
  };
}

function isForPreview({ url, headers }: Request): boolean {
  const cookies = readCookies(headers.get("cookie"), undefined);
  return /^\/preview(\/|$)/.test(new URL(url).pathname) || Object.values(cookies).some(Boolean);
}

/** Not an asset, and not the way out, which must work even when a sample file is broken. */
function showsContent({ method, url, headers }: Request): boolean {
  const { pathname } = new URL(url);
  // An old address such as /index.php may be a redirect of the draft's.
  const isNavigation = headers.get("accept")?.includes("text/html");
  const isAsset = !isNavigation && /\.(?!json$|xml$)\w+$/.test(pathname);
  return method === "GET" && pathname !== "/preview/exit" && !isAsset;
}

/** The files become the draft. What was last built then counts as published, so that a preview can see a rename. */
function readFilesAgain({ siteDirectory, config }: Project, { repository }: SamplePrismic, store: Store): void {
  repository.publish(loadSample(siteDirectory, config.locales[0].id));
  repository.draft(FILES_TOKEN, []);
  const live = liveBuild(store);
  if (!live) return;
  const records = store.snapshot(live.shown).documents.filter(({ id }) => !isRow(id));
  repository.publish(records.map((record) => store.document(record)));
}

function explain(error: unknown): Response {
  if (!isSiteError(error)) throw error;
  const page = messagePage({
    heading: "The preview cannot be shown",
    text: `${error.message}\n${error.hint ?? ""}`,
    links: { "Try again": "", "Exit preview": "/preview/exit" },
  });
  return new Response(toHtml(page), {
    status: 500,
    headers: { "cache-control": "no-store", "content-type": "text/html; charset=utf-8" },
  });
}
