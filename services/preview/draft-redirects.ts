import { isError, type Problem } from "../../content-cache/errors.ts";
import { joinRedirects } from "../../renderer/build/plan/join-redirects.ts";
import { readRedirects } from "../../renderer/build/plan/written-redirects.ts";
import type { Config } from "../../renderer/definition/config/config.ts";
import type { RedirectRule } from "../../renderer/definition/define.ts";
import { locationFor, redirectFinder } from "../../renderer/definition/redirect.ts";
import type { Occupant } from "./published-site.ts";

/** Each costs requests, and hosts limit those. The newest rows are the last, so they are the ones checked. */
const PATHS_CHECKED = 20;

/** Where the draft's rows send a request that has no page. A circle is not followed: the bar reports it. */
export function draftLocation(config: Config, rules: RedirectRule[], url: URL, hasPage: boolean): string | undefined {
  const { steps } = readRedirects(config, rules, () => false);
  const step = redirectFinder(steps)(url, () => hasPage);
  if (!step || (hasPage && !step.query)) return undefined;
  // One hop, because only the next request can tell whether there is a page at its end.
  const to = new URL(step.to, config.origin);
  const isCircle = joinRedirects(config.origin, steps, () => false).problems.some(
    ({ code, path }) => code === "redirect-loop" && path === step.written?.from,
  );
  if (isCircle && !step.below) return undefined;
  if (to.origin !== config.origin || to.pathname.startsWith("//")) return locationFor({ ...step, to: to.href }, url);
  return to.pathname === url.pathname ? undefined : locationFor({ ...step, to: to.href.slice(to.origin.length) }, url);
}

/**
 * The errors of the draft's redirects, which would stop any publish, and for the editor who is previewing `subject`
 * their warnings too.
 */
export async function redirectProblems(
  config: Config,
  rules: RedirectRule[],
  subject: string | undefined,
  occupantOf: (path: string) => Promise<Occupant>,
): Promise<Problem[]> {
  const known = new Map<string, Occupant>();
  const asked = new Set<string>();
  const lookUp = (path: string): Occupant | undefined => (asked.add(path), known.get(path));

  /** Until it is looked up, an old address is taken to be free and a destination to exist. */
  function check(): Problem[] {
    const { steps, problems } = readRedirects(config, rules, (path) => lookUp(path) === "page");
    const covering = redirectFinder(steps);
    function isLive(path: string): boolean {
      const occupant = lookUp(path);
      const isOldAddress = covering(new URL(config.origin + encodeURI(path)), () => false);
      return isOldAddress ? occupant === "page" : occupant !== "nothing";
    }
    const all = [...problems, ...joinRedirects(config.origin, steps, isLive).problems];
    return all.filter((one) => isError(one) || (subject && one.documentId === subject));
  }

  const suspected = check();
  if (suspected.length === 0 && !rules.some(({ documentId }) => subject && documentId === subject)) return [];
  const newest = rules.slice(-PATHS_CHECKED / 2).flatMap(({ from, to }) => [from, to]);
  const rank = (path: string): number => Number(newest.some((address) => address.includes(path)));
  const paths = [...asked].sort((a, b) => rank(b) - rank(a)).slice(0, PATHS_CHECKED);
  await Promise.all(paths.map(async (path) => known.set(path, await occupantOf(path))));
  return check();
}
