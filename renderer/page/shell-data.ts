import { own } from "../../content-cache/models/models.ts";
import type { Config } from "../definition/config/config.ts";
import type { Guard } from "../definition/define.ts";
import { policyPathOf } from "../definition/policy-paths.ts";
import type { Site } from "../definition/site.ts";
import { scriptJson } from "./escape.ts";

/** What the browser shell needs to know about a page. */
export interface ShellData {
  routeName: string;
  guards: Guard[];
  tagManager?: Config["tagManager"];
  /** On the error page only: a regular expression for the paths of all page routes. */
  routes?: string;
}

interface RouteFacts {
  path: string;
  name?: string | undefined;
  guards?: string[] | undefined;
}

const ERROR_PATH = "/404";

export function renderShellData(site: Site, route: RouteFacts, path = route.path): string {
  const guards = guardsOf(site, route);
  refuseGuardLoop(site, route);
  const data: ShellData = {
    routeName: route.name ?? (route.path.match(/[\w-]+/g)?.join("-") || "index"),
    guards,
    tagManager: site.config.tagManager,
    routes: route.path === ERROR_PATH ? routesExpression(site) : undefined,
  };
  // shell.css hides a page with this mark until its guards have run.
  const mark = guards.length > 0 ? " data-guarded" : "";
  // A tab keeps the Content Security Policy that it was loaded with, so the shell swaps only pages that share one.
  const policyPath = policyPathOf(site.config, path);
  const policy = policyPath ? ` data-policy="${policyPath}"` : "";
  return `<script type="application/json" id="shell-data"${mark}${policy}>${scriptJson(data)}</script>`;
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

function routesExpression({ definition, config }: Site): string {
  const source = (path: string): string => encodeURI(path).replaceAll(".", "\\.").replace(/:\w+/g, "[^/]+");
  const prefixes = config.locales.map(({ prefix }) => prefix).join("|");
  const paths = definition.routes
    // A route such as /:uid matches every mistyped address, which is no missing page.
    .filter(({ kind, path }) => kind === "page" && !path.startsWith("/:"))
    .map(({ path }) => source(path.slice(1)));
  return `^(${prefixes})(/(${paths.join("|")}))?/?$`;
}
