import { compare } from "../../../content-cache/compare.ts";
import type { Problem } from "../../../content-cache/errors.ts";
import { routePath } from "../../definition/pattern.ts";
import { type Redirect, redirectFinder, sourceOf } from "../../definition/redirect.ts";
import { redirectProblem, type Step } from "./written-redirects.ts";

const STEPS_SHOWN = 8;

/** Takes every redirect to its end in one hop. Each step is followed once, however many chains pass through it. */
export function joinRedirects(
  origin: string,
  steps: Step[],
  isLive: (path: string) => boolean,
): { redirects: Redirect[]; problems: Problem[] } {
  const find = redirectFinder(steps);
  /** Null for a step that leads into a circle. */
  const ends = new Map<Step, URL | null>();
  const stepAt = (url: URL): Step | undefined => (url.origin === origin ? find(url, isLive) : undefined);

  function follow(first: Step): void {
    const trail = new Map<Step, URL>();
    let step: Step | undefined = first;
    while (step && !ends.has(step) && !trail.has(step)) {
      const url: URL = new URL(step.to, origin);
      trail.set(step, url);
      step = stepAt(url);
    }
    let later = step && (ends.get(step) ?? null);
    for (const [one, url] of [...trail].reverse()) {
      const end: URL | null = later === undefined ? url : later && carrying(later, url, step);
      ends.set(one, end);
      [later, step] = [end, one];
    }
  }

  function circleFrom(first: Step): string {
    const seen = new Set<Step>();
    let step: Step | undefined = first;
    for (; step && !seen.has(step) && seen.size < STEPS_SHOWN; step = stepAt(new URL(step.to, origin))) seen.add(step);
    return [sourceOf(first), ...Array.from(seen, ({ to }) => to), ...(step && !seen.has(step) ? ["…"] : [])].join(
      " → ",
    );
  }

  const redirects: Redirect[] = [];
  const problems: Problem[] = [];
  for (const step of steps.toSorted((a, b) => compare(sourceOf(a), sourceOf(b)))) {
    const { written = step, ...redirect } = step;
    follow(step);
    const end = ends.get(step);
    if (!end) {
      const complaint = `goes round in a circle (${circleFrom(step)}). Remove one step.`;
      problems.push(redirectProblem("error", "redirect-loop", written, complaint));
      continue;
    }
    const path = end.origin === origin ? routePath(end.pathname) : null;
    if (path !== null && !isLive(path)) {
      const complaint = `leads to ${path}, where the site has no page. Correct it.`;
      problems.push(redirectProblem("warning", "broken-link", written, complaint));
    }
    const isPath = path !== null && !end.pathname.startsWith("//");
    redirects.push({ ...redirect, to: isPath ? end.pathname + end.search + end.hash : end.href });
  }
  return { redirects, problems };
}

/** A query and an anchor last until a later step has its own. A query that chose `next` ends there. */
function carrying(end: URL, via: URL, next: Step | undefined): URL {
  const search = end.search || (next?.query ? "" : via.search);
  const hash = end.hash || via.hash;
  return search === end.search && hash === end.hash ? end : Object.assign(new URL(end), { search, hash });
}
