import type { Problem } from "../../../content-cache/errors.ts";
import type { Snapshot } from "../../../content-cache/snapshots/snapshot.ts";
import type { RedirectRule } from "../../definition/define.ts";
import { withPrefix } from "../../definition/locales.ts";
import { isReservedPath } from "../../definition/reserved-paths.ts";
import type { Redirect } from "../../definition/output.ts";
import type { Site } from "../../definition/site.ts";
import { contentFor } from "../../content/content.ts";
import { isSafeSegment, routePath } from "../../definition/pattern.ts";
import type { PlanInputs } from "./targets.ts";

interface Inputs extends PlanInputs {
  formerUids: Snapshot["formerUids"];
  /** Whether a page or file is at this path. It beats any redirect. */
  isLive: (path: string) => boolean;
}

/** Joins the former paths of renamed documents with the redirects that editors wrote. */
export async function planRedirects(
  site: Site,
  { catalog, queries, runner, formerUids, isLive }: Inputs,
): Promise<{ redirects: Redirect[]; problems: Problem[] }> {
  const { config, definition } = site;
  const rules = new Map<string, RedirectRule>();
  const problems: Problem[] = [];
  const report = (severity: Problem["severity"], code: string, rule: RedirectRule, complaint: string): void =>
    void problems.push({
      severity,
      code,
      documentId: rule.documentId ?? null,
      path: rule.from,
      message: `The redirect from ${rule.from} ${complaint}`,
    });
  const pathOnSite = (address: string): string | null => {
    const url = URL.canParse(address, config.origin) ? new URL(address, config.origin) : undefined;
    return url?.origin === config.origin ? routePath(url.pathname) : null;
  };

  for (const entry of catalog.values()) {
    const to = Object.hasOwn(formerUids, entry.id) ? queries.pathOf(entry.id) : null;
    if (!to || !isLive(to)) continue;
    for (const uid of formerUids[entry.id] ?? []) {
      const from = site.routes.pathOf({ ...entry, uid });
      if (from && !isLive(from)) rules.set(from, { from, to });
    }
  }

  for (const { route, pattern } of site.routes.rows) {
    if (route.kind !== "page" || !route.uidOf) continue;
    for (const [id, uids] of Object.entries(formerUids)) {
      const entry = catalog.get(id);
      const to = entry?.type === route.uidOf ? pattern.fill({ uid: entry.uid }) : null;
      for (const from of uids.map((uid) => pattern.fill({ uid })))
        if (to && isLive(to) && from && !isLive(from)) rules.set(from, { from, to });
    }
  }

  const home = withPrefix(config.locales[0], "/");
  if (!isLive("/") && isLive(home)) rules.set("/", { from: "/", to: home });

  const written = new Set<string>();
  for (const rule of (await definition.redirects?.({
    content: contentFor(site, runner, config.locales[0].id),
    config,
    locale: config.locales[0],
  })) ?? []) {
    const from = pathOnSite(rule.from.trim());
    if (!from || /[?#]/.test(rule.from) || !from.slice(1).split("/").every(isSafeSegment)) {
      report("error", "bad-redirect", rule, "does not start at a plain path of this site. Write it like /old-page.");
    } else if (isReservedPath(from, config)) {
      report("error", "bad-redirect", rule, "starts at an address that the site itself needs. Remove it.");
    } else if (!URL.canParse(rule.to, config.origin) || !/^https?:$/.test(new URL(rule.to, config.origin).protocol)) {
      report("error", "bad-redirect", rule, "does not lead to a web page. Choose another destination.");
    } else if (written.has(from)) {
      report("error", "bad-redirect", rule, "is listed twice. Remove one.");
    } else if (isLive(from)) {
      report(
        "warning",
        "unused-redirect",
        rule,
        "is not used, because a page has that address. Remove it, or unpublish the page.",
      );
    } else {
      written.add(from);
      rules.set(from, rule);
    }
  }

  const redirects: Redirect[] = [];
  for (const from of [...rules.keys()].sort()) {
    const first = rules.get(from) as RedirectRule;
    const chain = new Set<RedirectRule>();
    let next: RedirectRule | undefined = first;
    let url = new URL(config.origin);
    for (; next && !chain.has(next); next = rules.get(pathOnSite(url.href) ?? "")) {
      chain.add(next);
      // As over separate hops, a query and an anchor last until a later step has its own.
      const { search, hash } = url;
      url = new URL(next.to, config.origin);
      url.search ||= search;
      url.hash ||= hash;
    }
    if (next) {
      report(
        "error",
        "redirect-loop",
        first,
        `goes round in a circle (${[from, ...[...chain].map((rule) => rule.to)].join(" → ")}). Remove one step.`,
      );
      continue;
    }
    const end = pathOnSite(url.href);
    if (end !== null && !isLive(end))
      report("warning", "broken-link", first, `leads to ${end}, where the site has no page. Correct it.`);
    redirects.push({
      from,
      to: end === null || url.pathname.startsWith("//") ? url.href : url.pathname + url.search + url.hash,
    });
  }
  return { redirects, problems };
}
