import { cpSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { liveBuild, recordLive } from "../../content-cache/snapshots/builds.ts";
import { prune } from "../../content-cache/snapshots/prune.ts";
import { SCRATCH_FOLDER, Store } from "../../content-cache/snapshots/store.ts";
import type { Endpoint } from "../../content-cache/source/endpoint.ts";
import { createSource } from "../../content-cache/source/source.ts";
import { configuredEndpoint } from "../content.ts";
import { openProject } from "../project.ts";
import type { Report } from "../report.ts";
import { describePublish, recordPages } from "./changes.ts";
import { deploy, deployCommand } from "./deploy.ts";
import { isOvertaken } from "./overtaken.ts";
import type { Settings } from "./settings.ts";
import { type Build, build } from "./site-command.ts";
import { openStoreBranch } from "./store-branch.ts";
import type { Outcome } from "./summary.ts";
import { waitForRef } from "./wait-for-ref.ts";

const sampleRefused = (): SiteError =>
  new SiteError("usage", "sample-content", "The fictional sample content is never published.", {
    hint: "Set `repository` in site/site.config.ts, or the variable PRISMIC_ENDPOINT.",
  });

/** Fills in `outcome` as it goes, so that a failure still has a summary. */
export async function publish(settings: Settings, cache: string, outcome: Outcome, report: Report): Promise<void> {
  const { isDryRun } = settings;
  const project = openProject();
  const endpoint = configuredEndpoint(undefined, () => project);
  if (!endpoint && !isDryRun) throw sampleRefused();
  const command = isDryRun ? "" : deployCommand(settings, process.env);
  const branch = openStoreBranch(resolve(cache), settings.SITE_STORE_BRANCH, report);
  const real = new Store(branch?.directory ?? resolve(cache));
  // A rehearsed rollback would be built the next time that Prismic is down, and a rehearsed loss count as confirmed.
  const store = isDryRun && (settings.SITE_SNAPSHOT || settings.SITE_FORCE) ? scratchCopy(real) : real;
  const save = (message: string): void => (isDryRun ? undefined : branch?.save(message));

  const announced = settings.SITE_SNAPSHOT ? undefined : settings.SITE_MASTER_REF;
  if (endpoint && announced && (await wouldUndoRollback(endpoint, announced, store))) {
    outcome.skipped = "Prismic has published nothing since the rollback, so the rollback stays.";
    return;
  }
  const built: AnnouncedBuild =
    endpoint && announced ? await buildAnnounced(settings, store, endpoint, announced) : build(settings, store);
  const { snapshot, shown, problems, failure } = built;
  Object.assign(outcome, { snapshot, problems: problems.filter(({ message }) => message !== failure?.message) });
  if (built.sample && !isDryRun) throw sampleRefused();
  // Also after a failure: the snapshot may be the only record of a page's former address.
  save(snapshot ? `Store snapshot ${snapshot}` : "Update the store");
  if (snapshot)
    outcome.changes = await describePublish(store, { snapshot, shown: shown ?? snapshot }, !failure, report);
  if (failure) throw failure;
  if (isDryRun || !snapshot || !shown) return;

  deploy(settings, command);
  outcome.deployed = snapshot;
  recordLive(store, { snapshot, shown });
  recordPages(store);
  // After a rollback, the next one may have to go further back.
  if (!settings.SITE_SNAPSHOT) await prune(store, settings.SITE_KEEP_SNAPSHOTS);
  save(`Deploy snapshot ${snapshot}`);
  if (!built.isMissingPublish) return;
  throw new SiteError(
    "service",
    "ref-unmoved",
    `Prismic announced a publish, but its API showed none within ${settings.SITE_WAIT_SECONDS} s.`,
    { hint: "If the change is not live, run the workflow again. If it is, the webhook came late and all is well." },
  );
}

function scratchCopy(store: Store): Store {
  const copy = join(store.scratch, "dry-run");
  const remove = (): void => rmSync(copy, { recursive: true, force: true });
  remove();
  process.on("exit", remove);
  store.prepare();
  for (const name of readdirSync(store.directory))
    if (name !== SCRATCH_FOLDER) cpSync(join(store.directory, name), join(copy, name), { recursive: true });
  return new Store(copy);
}

const masterRefOf = async (endpoint: Endpoint): Promise<string> => (await createSource(endpoint).root()).masterRef;

/** A repeated or late webhook must not bring back the content that someone has just rolled back. */
async function wouldUndoRollback(endpoint: Endpoint, announced: string, store: Store): Promise<boolean> {
  const latest = store.latest();
  if (!latest?.restored || liveBuild(store)?.snapshot !== latest.snapshot) return false;
  const known = new Set(Array.from(store.history(), ({ ref }) => ref));
  return known.has(announced) && known.has(await masterRefOf(endpoint));
}

interface AnnouncedBuild extends Build {
  /** The API never showed the publish that the webhook announced. */
  isMissingPublish?: boolean;
}

async function buildAnnounced(
  settings: Settings,
  store: Store,
  endpoint: Endpoint,
  announced: string,
): Promise<AnnouncedBuild> {
  const known = new Set(Array.from(store.history(), ({ ref }) => ref));
  const hasMoved = await waitForRef({
    announced,
    known,
    currentRef: () => masterRefOf(endpoint),
    isOvertaken: () => isOvertaken(endpoint, announced),
    limitMs: settings.SITE_WAIT_SECONDS * 1000,
  });
  // Even on an old ref, because the code may be new.
  let built = build(settings, store);
  // The ref that ended the wait may have been that of an earlier publish.
  const builtRef = store.latest()?.ref;
  if (builtRef !== announced && (await masterRefOf(endpoint).catch(() => builtRef)) !== builtRef)
    built = build(settings, store);
  return { ...built, isMissingPublish: !hasMoved && known.has(store.latest()?.ref ?? "") };
}
