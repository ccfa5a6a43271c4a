import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Store } from "../../content-cache/snapshots/store.ts";
import { takeSnapshot } from "../../content-cache/snapshots/take-snapshot.ts";
import type { ApiDocument } from "../../content-cache/source/api.ts";
import { createSource } from "../../content-cache/source/source.ts";
import { listen } from "../../services/listen.ts";
import { createLocalPrismic } from "../../services/local-prismic/local-prismic.ts";
import { LocalRepository } from "../../services/local-prismic/repository.ts";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { ROOT } from "../support/commands.ts";
import { type Sample, type Timed, timeSite } from "./time-site.ts";

export type Scenarios = Record<"clean" | "edit" | "webhook" | "publish" | "withdraw", Sample[]>;

/** The generator prints one string, and a string cannot hold many more than this. */
const MOST_GENERATED = 10_000;

/** Larger sets repeat the generated articles under new ids and UIDs. */
function articles(kit: string, size: number): ApiDocument[] {
  const args = [join(kit, "articles.mjs"), String(Math.min(size, MOST_GENERATED))];
  const generated: ApiDocument[] = JSON.parse(execFileSync(process.execPath, args, { maxBuffer: Infinity }).toString());
  return Array.from({ length: size }, (_, index) => {
    const [article, copy] = [generated[index % generated.length] as ApiDocument, Math.floor(index / generated.length)];
    return copy === 0 ? article : { ...article, id: `${article.id}${copy}`, uid: `${article.uid}-${copy}` };
  });
}

function edited(article: ApiDocument, sentence: string): ApiDocument {
  const copy = structuredClone(article) as ApiDocument & { data: { body: { type: string; text: string }[] } };
  const paragraph = copy.data.body.find(({ type }) => type === "paragraph");
  if (paragraph) paragraph.text += ` ${sentence}`;
  return { ...copy, last_publication_date: new Date().toISOString().replace(/\.\d+Z/, "+0000") };
}

/**
 * Times whole `site build` processes on the real site. The project stays in `folder`, as `site-<size>`. The peers
 * index nothing, so search is left out unless asked for.
 */
export async function measureOwn(
  kit: string,
  folder: string,
  size: number,
  runs: number,
  { search = false } = {},
): Promise<Scenarios> {
  const cwd = join(folder, `site-${size}`);
  mkdirSync(cwd);
  cpSync(join(ROOT, "site"), join(cwd, "site"), { recursive: true });
  for (const name of ["node_modules", "bin"]) symlinkSync(join(ROOT, name), join(cwd, name));

  // The peers build one language.
  const english = loadSample(join(cwd, "site")).filter(({ lang }) => lang === "en-us");
  const documents = [...articles(kit, size), ...english];
  const repository = new LocalRepository(documents);
  const server = await listen(createLocalPrismic(repository), { port: 0 });
  const endpoint = `${server.url}/api/v2`;
  const store = new Store(join(cwd, "content-cache/store"));
  const snapshot = (): Promise<unknown> =>
    takeSnapshot(store, { source: createSource({ url: endpoint }), sourceName: endpoint });

  async function build(scenario: string, args: string): Promise<Timed> {
    const sample = await timeSite(kit, cwd, `build ${args}${search ? "" : " --no-search"}`);
    console.error(`site ${size} ${scenario} ${sample.seconds.toFixed(2)} s, ${sample.peakMB.toFixed(0)} MB`);
    return sample;
  }

  async function buildAfterEdit(scenario: "edit" | "webhook", run: number): Promise<Sample> {
    const sentence = `This is ${scenario} number ${run}.`;
    const article = (documents[size >> 1] = edited(documents[size >> 1] as ApiDocument, sentence));
    repository.publish([...documents]);
    if (scenario === "edit") await snapshot();
    const sample = await build(
      scenario,
      scenario === "edit" ? "--snapshot latest" : `--fresh --no-tables --endpoint ${endpoint}`,
    );
    assert.equal(sample.rendered, 1);
    assert(readFileSync(join(cwd, `dist/articles/${article.uid}.html`), "utf8").includes(sentence));
    return sample;
  }

  /** The newest article shifts every page of its lists. */
  async function buildWithNewest(scenario: "publish" | "withdraw"): Promise<Sample> {
    const first = documents[0] as ApiDocument & { data: object };
    const newest = { ...first, id: "newest", uid: "newest", data: { ...first.data, date: "2099-01-01" } };
    repository.publish(scenario === "publish" ? [...documents, newest] : [...documents]);
    await snapshot();
    const sample = await build(scenario, "--snapshot latest");
    const isListed = readFileSync(join(cwd, "dist/news.html"), "utf8").includes("/articles/newest");
    assert.equal(isListed, scenario === "publish");
    return sample;
  }

  const samples: Scenarios = { clean: [], edit: [], webhook: [], publish: [], withdraw: [] };
  try {
    await snapshot();
    for (let run = 0; run < runs; run++) {
      // As for the peers: output and caches are moved aside, and deleted after the last measurement.
      for (const [index, path] of [join(cwd, "dist"), join(cwd, "dist.host"), store.scratch].entries()) {
        if (existsSync(path)) renameSync(path, join(cwd, `old-${run}-${index}`));
      }
      const clean = await build("clean", "--snapshot latest --clean");
      assert(clean.rendered === clean.total && clean.total > size);
      samples.clean.push(clean);
      if (size > MOST_GENERATED) continue;
      samples.edit.push(await buildAfterEdit("edit", run));
      if (search) continue;
      samples.webhook.push(await buildAfterEdit("webhook", run));
      for (const scenario of ["publish", "withdraw"] as const) samples[scenario].push(await buildWithNewest(scenario));
    }
  } finally {
    await server.close();
  }
  return samples;
}
