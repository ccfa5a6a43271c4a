import type { Problem } from "../../content-cache/errors.ts";
import { looksLikePage, noAddressProblem } from "../../renderer/build/plan/address-problems.ts";
import { redirectRules } from "../../renderer/build/plan/redirects.ts";
import { MISSING_DOCUMENT, siteWarnings } from "../../renderer/build/plan/site-warnings.ts";
import type { RedirectRule } from "../../renderer/definition/define.ts";
import { titleOf } from "../../content-cache/validation/wording.ts";
import { type Claim, claimProblems, claimsAt } from "./draft-addresses.ts";
import { redirectProblems } from "./draft-redirects.ts";
import type { DocumentRead, LiveQueries } from "./live-queries.ts";
import type { Occupant } from "./published-site.ts";
import { publishedOccupant, type Visit } from "./visit.ts";

/** What a draft says beyond the page itself: who else wants its address, its redirects, and what the site lacks. */
interface DraftFacts {
  claims: Claim[];
  rules: RedirectRule[];
  warnings: Problem[];
}

/** `aside` is kept apart from the page's own queries, whose documents the bar reports on. */
export async function readDraft({ site }: Visit, aside: LiveQueries, path: string): Promise<DraftFacts> {
  const [claims, rules, warnings] = await Promise.all([
    claimsAt(site, aside, path),
    redirectRules(site, aside),
    siteWarnings(site, aside),
  ]);
  return { claims, rules, warnings };
}

/** The draft decides for the pages of documents, and the published site for all else. */
async function draftOccupant(visit: Visit, aside: LiveQueries, path: string): Promise<Occupant> {
  if ((await claimsAt(visit.site, aside, path)).length > 0) return "page";
  const published = await publishedOccupant(visit, path);
  const isWithdrawn = published === "page" && visit.site.routes.match(path).length > 0 && !/\.\w+$/.test(path);
  return isWithdrawn ? "nothing" : published;
}

/** A build refuses to lose a required document. A preview cannot see whether the live site has it, and takes it that it has. */
const asOnLiveSite = (problem: Problem): Problem =>
  problem.code === MISSING_DOCUMENT ? { ...problem, severity: "error" } : problem;

export async function draftProblems(
  visit: Visit,
  aside: LiveQueries,
  page: { path: string; facts: DraftFacts; reads: DocumentRead[] },
): Promise<Problem[]> {
  const { site, cookies } = visit;
  const { path, facts, reads } = page;
  const shown = new Set(reads.map(({ raw }) => raw.id));
  const subject = reads.find(({ raw }) => raw.id === cookies.subject)?.raw;
  const document = subject && looksLikePage(site, subject.type) ? site.read(subject).document : null;
  const isHomeless = document && !(await aside.pathOf(document)) && !site.routes.hasUnusableUid(document);
  return [
    ...claimProblems(site, path, facts.claims),
    ...(await redirectProblems(site.config, facts.rules, cookies.subject, (one) => draftOccupant(visit, aside, one))),
    ...facts.warnings.filter(({ documentId }) => documentId === null || shown.has(documentId)).map(asOnLiveSite),
    ...(isHomeless ? [noAddressProblem({ id: document.id, title: titleOf(site.models, document) })] : []),
  ];
}
