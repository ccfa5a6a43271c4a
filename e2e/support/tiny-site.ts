import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Store } from "../../content-cache/snapshots/store.ts";
import { takeSnapshot } from "../../content-cache/snapshots/take-snapshot.ts";
import { createSource } from "../../content-cache/source/source.ts";
import { bundleSite, hostOptions } from "../../cli/project.ts";
import * as exporter from "../../renderer/build/jobs.ts";
import { configSchema } from "../../renderer/definition/config/config.ts";
import config from "../fixtures/tiny-site/site.config.ts";
import { apiDocument, documentLink, paragraph, startPrismic } from "./prismic.ts";
import { readTree, ROOT, temporaryFolder } from "./site-command.ts";

export const TINY_SITE = join(ROOT, "e2e/fixtures/tiny-site");

export const recipe = (id, data = {}, rest = {}) =>
  apiDocument(id, "recipe", { title: `Recipe ${id}`, date: "2026-01-01", ...data }, { uid: id.toLowerCase(), ...rest });
export const footer = (data = {}) => apiDocument("F", "footer", data);
export const linkTo = (target, text = "see this") =>
  paragraph(text, [
    { type: "hyperlink", start: 0, end: text.length, data: typeof target === "string" ? documentLink(target) : target },
  ]);

const bundles = new Map();

/** The tiny site with its own Prismic, store and export, built inside this process: a build takes milliseconds. */
export async function openTinySite(siteDirectory = TINY_SITE) {
  const project = { root: ROOT, siteDirectory, config: configSchema.parse(config) };
  if (!bundles.has(siteDirectory)) bundles.set(siteDirectory, bundleSite(project, temporaryFolder()));
  const prismic = await startPrismic([]);
  onTestFinished(prismic.close);
  const store = new Store(temporaryFolder());
  const out = join(temporaryFolder(), "dist");
  const job = (options) => ({
    bundle: bundles.get(siteDirectory),
    siteDirectory,
    storeDirectory: store.directory,
    snapshotId: store.latest().snapshot,
    publicDirectory: join(TINY_SITE, "public"),
    indexable: true,
    ...options,
  });

  async function snapshot(documents) {
    prismic.repository.publish(structuredClone(documents));
    return (await takeSnapshot(store, { source: createSource({ url: prismic.endpoint }), sourceName: "test" }))
      .snapshot;
  }

  async function build(options = {}, directory = out) {
    const report = await exporter.build(job(options), { directory, ...hostOptions("static") });
    return { ...report, rendered: report.reasons.map(({ path }) => path).sort(), files: readTree(directory) };
  }

  return {
    store,
    out,
    snapshot,
    build,
    publish: async (documents, options = {}) => (await snapshot(documents), build(options)),
    check: async (documents) => (await snapshot(documents), exporter.check(job({}))),
    translationGaps: async (documents) => (await snapshot(documents), exporter.translationGaps(job({}))),
    compare: (earlier) => exporter.compare(job({}), earlier),
  };
}
