// What `site dev` loads through Vite. It is evaluated again whenever the site's code changes.
import { site } from "virtual:site";
import type { Problem } from "../../../content-cache/errors.ts";
import type { Store } from "../../../content-cache/snapshots/store.ts";
import { type Catalog, readEntry } from "../../content/catalog.ts";
import { SnapshotQueries } from "../../content/snapshot-queries.ts";
import { type PathResult, renderPath } from "../../page/render-path.ts";
import { renderSlices } from "../../simulator/render-slices.tsx";

let opened: { id: string; queries: SnapshotQueries } | undefined;

interface DevRequest {
  store: Store;
  snapshotId: string;
  islandUrls: Record<string, string>;
  /** Called once for each snapshot and version of the code. */
  onProblems(problems: Problem[]): void;
}

export async function render(
  path: string,
  { store, snapshotId, islandUrls, onProblems }: DevRequest,
): Promise<PathResult> {
  if (opened?.id !== snapshotId) {
    const catalog: Catalog = new Map(
      store.snapshot(snapshotId).documents.map((record) => [record.id, readEntry(site, store, record)]),
    );
    onProblems([...catalog.values()].flatMap(({ problems }) => problems));
    opened = { id: snapshotId, queries: await SnapshotQueries.withListedPaths(site, store, catalog) };
  }
  return renderPath(
    { site, runner: opened.queries, settings: { islandUrls, indexable: false, showOmitted: true } },
    path,
  );
}

/** Renders the editor's slices on the snapshot that the simulator's page was rendered from. */
export async function simulate(request: Request, islandUrls: Record<string, string>): Promise<Response> {
  if (!opened) return Response.json({ error: "The code changed. Reload the simulator." }, { status: 409 });
  const rendering = { site, runner: opened.queries, settings: { islandUrls, indexable: false } };
  const { status, body } = await renderSlices(rendering, request);
  return Response.json(body, { status });
}
