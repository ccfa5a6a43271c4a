import { own } from "../../content-cache/models/models.ts";
import type { Guard } from "../definition/define.ts";
import { localeAt } from "../definition/locales.ts";
import { policyPathOf } from "../definition/policy-paths.ts";
import { NOT_FOUND_PATH } from "../definition/reserved-paths.ts";
import type { Site } from "../definition/site.ts";
import { scriptJson } from "./escape.ts";
import { errorTemplate, pageTemplates } from "./shell-templates.ts";

/** What the browser shell needs to know about a page. */
export interface ShellData {
  routeName: string;
  guards: Guard[];
  isPrivate?: true | undefined;
  tagManager?: { id: string; event: string } | undefined;
}

interface RouteFacts {
  path: string;
  name?: string | undefined;
  guards?: string[] | undefined;
}

/** The shell's data and templates, for a page's head. `isPrivate` is the page's `private`. */
export function renderShellData(site: Site, route: RouteFacts, path = route.path, isPrivate = false): string {
  const { config } = site;
  const guards = guardsOf(site, route);
  refuseGuardLoop(site, route);
  const data: ShellData = {
    routeName: route.name ?? (route.path.match(/[\w-]+/g)?.join("-") || "index"),
    guards,
    isPrivate: isPrivate || undefined,
    tagManager: isPrivate
      ? undefined
      : config.tagManager && { id: config.tagManager.id, event: config.tagManager.event },
  };
  // shell.css hides a page with this mark until its guards have run.
  const mark = guards.length > 0 ? " data-guarded" : "";
  // A document keeps the security policy and the tag manager that it was loaded with, so the shell swaps only pages
  // that agree on both.
  const policies = [policyPathOf(config, path), isPrivate && config.tagManager && "private"].filter(Boolean);
  const policy = policies.length > 0 ? ` data-policy="${policies.join(" ")}"` : "";
  const locale = localeAt(config, path);
  return [
    // Keeps the address from the next page, even one of this site: from its referrer, and from its view of the history.
    isPrivate ? '<meta name="referrer" content="origin">' : "",
    pageTemplates(config, locale),
    route.path === NOT_FOUND_PATH ? errorTemplate(site, locale) : "",
    `<script type="application/json" id="shell-data"${mark}${policy}>${scriptJson(data)}</script>`,
  ].join("");
}

function guardsOf({ definition }: Site, route: RouteFacts): Guard[] {
  return (route.guards ?? []).map((name) => {
    const guard = own(definition.guards, name);
    if (!guard) throw Object.assign(new Error(`Unknown middleware ${name}`), { statusCode: 500 });
    return guard;
  });
}

/** Follows every chain of redirects that one set of cookies could cause. A browser would follow a loop for ever. */
function refuseGuardLoop(
  site: Site,
  route: RouteFacts,
  trail: RouteFacts[] = [],
  cookies = new Map<string, boolean>(),
): void {
  if (trail.includes(route))
    throw new Error(`Guards redirect in a loop: ${[...trail, route].map(({ path }) => path).join(" to ")}`);
  const assumed = new Map(cookies);
  for (const { cookie, redirectWhen, to } of guardsOf(site, route)) {
    const whenPresent = redirectWhen === "present";
    if (assumed.get(cookie) === !whenPresent) continue;
    const [target] = site.routes.match(to.replace(/[?#].*/, ""));
    const next = target && site.definition.routes[target.route];
    if (next) refuseGuardLoop(site, next, [...trail, route], new Map(assumed).set(cookie, whenPresent));
    if (assumed.has(cookie)) return;
    assumed.set(cookie, !whenPresent);
  }
}
