import {
  CACHE_FOR_EVER,
  headerValues,
  type HostRules,
  MEDIA_EXTENSIONS,
  PREVIEW_COOKIES,
  REVALIDATE,
} from "./host-rules.ts";
import { inOrderOfMatching } from "../../definition/redirect.ts";
import { PREVIEW_PATH, RELAY_PATH } from "../../definition/reserved-paths.ts";
import { spellingsOf } from "./redirect-support.ts";
import {
  assertWithin,
  encodeMatches,
  escapeRegExp,
  FEWER_REDIRECTS,
  functionFiles,
  type HostFiles,
  jsonFile,
  SHORTER_POLICY,
  SHORTER_REDIRECT,
  type TargetInputs,
} from "./target.ts";

const FUNCTION = "_site";
const LIMITS = { routes: 2048, characters: 4096 };

/** The Build Output API's folder, except `static/`: deploying copies the export there. */
export function vercelFiles({ rules, adapter, preview }: TargetInputs): HostFiles {
  const routes = [...functionRoutes(rules), ...redirectRoutes(rules), ...fileRoutes(rules)];
  assertWithin("Vercel", "routes (a redirect is one)", routes.length, LIMITS.routes, FEWER_REDIRECTS);
  for (const value of headerValues(rules))
    assertWithin("Vercel", "characters in a header", value.length, LIMITS.characters, SHORTER_POLICY);
  const folder = `vercel/functions/${FUNCTION}.func`;
  return {
    inExport: [],
    beside: [
      jsonFile("vercel/config.json", { version: 3, routes }),
      jsonFile(`${folder}/.vc-config.json`, {
        runtime: "nodejs22.x",
        handler: "index.mjs",
        launcherType: "Nodejs",
        shouldAddHelpers: false,
      }),
      ...functionFiles(`${folder}/index.mjs`, { adapter, preview, code: "export default adapt(createPreview);" }),
    ],
  };
}

/** They come before the headers, because the function and the backend send their own. */
function functionRoutes({ proxies }: HostRules): object[] {
  const dest = `/${FUNCTION}`;
  return [
    ...proxies.flatMap(({ path, to }) => [
      { src: `^${escapeRegExp(path)}$`, dest: to },
      { src: `^${escapeRegExp(path)}/(.*)$`, dest: `${to}/$1` },
    ]),
    { src: `^${PREVIEW_PATH}(?:/.*)?$`, dest },
    { src: `^${RELAY_PATH}$`, dest },
    ...PREVIEW_COOKIES.map((key) => ({
      src: `^(?!.*\\.(?:${MEDIA_EXTENSIONS.join("|")})$).*$`,
      methods: ["GET", "HEAD"],
      has: [{ type: "cookie", key }],
      dest,
    })),
  ];
}

function redirectRoutes({ redirects }: HostRules): object[] {
  const to = (Location: string): object => ({ status: 301, headers: { Location, "Cache-Control": REVALIDATE } });
  return [
    ...inOrderOfMatching(redirects).map((redirect) => {
      const path = spellingsOf(redirect.from).map(escapeRegExp).join("|");
      const src = `^(?:${path})${redirect.below ? "(?:/.*)?" : "/?"}$`;
      const has = [...new URLSearchParams(redirect.query)].map(([key, value]) => ({
        type: "query",
        key,
        ...(value && { value: `^${escapeRegExp(value)}$` }),
      }));
      const location = encodeMatches(redirect.to, /\$/g);
      const what = `characters for the redirect from ${redirect.from}`;
      assertWithin("Vercel", what, Math.max(src.length, location.length), LIMITS.characters, SHORTER_REDIRECT);
      // Otherwise a redirect from /About to /about would never end.
      return { src, caseSensitive: true, ...(has.length > 0 && { has }), ...to(location) };
    }),
    { src: "^/([^/\\\\].*)/$", ...to("/$1") },
  ];
}

/** One rewrite gives the clean URLs, where overrides would need an entry for each page. */
function fileRoutes({ headers, pathHeaders, hashedFolders, errorFolders }: HostRules): object[] {
  return [
    { src: "^/.*$", headers, continue: true },
    ...pathHeaders.map((rule) => ({
      src: `^${escapeRegExp(rule.path)}(?:/.*)?$`,
      headers: rule.headers,
      continue: true,
    })),
    { handle: "filesystem" },
    { src: "^/(.+)$", dest: "/$1.html", check: true },
    // Only once a file is found, so that no 404 is kept for ever.
    { handle: "hit" },
    ...hashedFolders.map((folder) => ({
      src: `^${escapeRegExp(folder)}/.*$`,
      headers: { "Cache-Control": CACHE_FOR_EVER },
      continue: true,
    })),
    { handle: "error" },
    ...errorFolders.map((folder) => ({ src: `^${folder}/.*$`, status: 404, dest: `${folder}/404.html` })),
    { src: "^/.*$", status: 404, dest: "/404.html" },
  ];
}
