import type { Problem } from "../../../content-cache/errors.ts";
import type { CatalogEntry } from "../../content/catalog.ts";
import type { Read } from "../../content/recorder.ts";
import type { Target } from "../../definition/route-table.ts";
import type { Job } from "../job.ts";
import type { Survey } from "../plan/survey.ts";

export interface FailedPage {
  target: Target;
  reads: Read[];
  failure: string;
}

/** More failures than this, if they are also most of a route's pages, are a fault of the code and not of an editor. */
const MOST_SLIPS = 3;

export function problemOf({ target: { path }, failure }: FailedPage, documentId: string | null = null): Problem {
  const message = `The page ${path} could not be rendered: ${failure}`;
  return { severity: "error", code: "page-failed", documentId, path, message };
}

/** For `--keep-going`: notes in `job.failures` the documents whose own pages failed. False when none can be blamed. */
export function blameDocuments(job: Job, survey: Survey, failed: FailedPage[]): boolean {
  if (isFaultOfCode(survey, failed)) return false;
  const suspects = failed.flatMap((page) => {
    const entry = documentOf(job, survey, page.target);
    return entry && !job.failures.has(entry.hash) ? [{ page, entry }] : [];
  });
  // A page that shows another suspect, as a list does, may well recover once that one is held back.
  const ids = new Set(suspects.map(({ entry }) => entry.id));
  const independent = suspects.filter(
    ({ page, entry }) =>
      !page.reads.some((read) => "consulted" in read && read.consulted.some((id) => id !== entry.id && ids.has(id))),
  );
  for (const { page, entry } of independent.length > 0 ? independent : suspects)
    job.failures.set(entry.hash, [problemOf(page, entry.id)]);
  return suspects.length > 0;
}

function isFaultOfCode({ plan }: Survey, failed: FailedPage[]): boolean {
  const routes = [...plan.targets.all().values()].map(({ route }) => route);
  return [...new Set(failed.map(({ target }) => target.route))].some((route) => {
    const failures = failed.filter(({ target }) => target.route === route).length;
    return failures > MOST_SLIPS && failures > routes.filter((other) => other === route).length / 2;
  });
}

function documentOf({ site }: Job, { queries }: Survey, { route, params, lang }: Target): CatalogEntry | undefined {
  const { type, uid = params.uid } = site.definition.routes[route] ?? {};
  return type ? queries.matching({ type, lang, uid })[0] : undefined;
}
