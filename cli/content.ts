import { listSampleFiles, sampleId } from "../content-cache/sample/sample-files.ts";
import { editorUrl, type Endpoint, parseEndpoint } from "../content-cache/source/endpoint.ts";
import { type HistoryEntry, SAMPLE_SOURCE } from "../content-cache/snapshots/snapshot.ts";
import type { Store } from "../content-cache/snapshots/store.ts";
import type { SnapshotOptions } from "../content-cache/snapshots/take-snapshot.ts";
import { isRow } from "../content-cache/tables/row.ts";
import { placeRowProblems } from "../content-cache/tables/row-problems.ts";
import type { Project } from "../renderer/definition/project.ts";
import type { LocalRepository } from "../services/local-prismic/repository.ts";
import { count, type Report } from "./report.ts";

/** Where content comes from: the configured repository, or the local Prismic on the sample content. */
export interface ContentService {
  endpoint: Endpoint;
  /** The API root, or `sample`. */
  name: string;
  /** Of the local Prismic. */
  repository?: LocalRepository;
  close(): Promise<void>;
}

/** The option, then the environment, then the config. `project` is opened only if it is needed. */
export function configuredEndpoint(option: string | undefined, project: () => Project): Endpoint | undefined {
  const address = option ?? (process.env.PRISMIC_ENDPOINT?.trim() || project().config.repository);
  return address === undefined ? undefined : parseEndpoint(address, process.env.PRISMIC_ACCESS_TOKEN);
}

export async function connect(
  option: string | undefined,
  project: () => Project,
  report: Report,
): Promise<ContentService> {
  const endpoint = configuredEndpoint(option, project);
  if (endpoint) return { endpoint, name: endpoint.url, close: async () => {} };
  report.note("No Prismic repository is configured, so the fictional sample content is used and pages carry noindex.");
  const { startSamplePrismic } = await import("./sample-prismic.ts");
  const { url, repository, close } = await startSamplePrismic(project(), { port: 0 });
  return { endpoint: { url: `${url}/api/v2` }, name: SAMPLE_SOURCE, repository, close };
}

export async function snapshotFrom(
  service: ContentService,
  store: Store,
  report: Report,
  options: Pick<SnapshotOptions, "tables" | "refetch" | "offline" | "keepGoing">,
): Promise<HistoryEntry> {
  // Loaded here, so that building a stored snapshot does not wait for the client.
  const [{ createSource }, { takeSnapshot }] = await Promise.all([
    import("../content-cache/source/source.ts"),
    import("../content-cache/snapshots/take-snapshot.ts"),
  ]);
  return takeSnapshot(store, {
    source: createSource(service.endpoint),
    sourceName: service.name,
    ...options,
    onProgress: (done, total) => report.progress("Fetching", done, total),
  });
}

/** Records which snapshot the report is about, and where its documents are edited. */
export function reportOn(report: Report, store: Store, entry: HistoryEntry): void {
  const { snapshot, documents, source } = entry;
  Object.assign(report.result, { snapshot, documents, sample: source === SAMPLE_SOURCE });
  report.placeRows = (problems) => placeRowProblems(store, entry, problems);
  let samplePaths: Map<string, string> | undefined;
  report.locate = (id) => {
    if (isRow(id)) return undefined;
    return source === SAMPLE_SOURCE ? (samplePaths ??= samplePathsById()).get(id) : editorUrl(source, id);
  };
}

const samplePathsById = (): Map<string, string> =>
  new Map(listSampleFiles("site/sample").map(({ file, name }) => [sampleId(name), `site/sample/${file}`]));

export function noteLoss(report: Report, { loss }: HistoryEntry): void {
  if (!loss) return;
  const whole = count(loss.of, loss.table ? `${loss.table} row` : "document");
  report.note(`It has lost ${loss.lost} of ${whole}, so building it needs --force.`);
}
