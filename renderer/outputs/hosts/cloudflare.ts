import type { OutputFile } from "../../definition/output.ts";
import { inOrderOfMatching, isExact, type Redirect } from "../../definition/redirect.ts";
import { PREVIEW_PATH, RELAY_PATH } from "../../definition/reserved-paths.ts";
import { MEDIA_EXTENSIONS } from "./host-rules.ts";
import { headerLines, redirectLines } from "./rule-files.ts";
import {
  assertWithin,
  FEWER_REDIRECTS,
  functionFiles,
  type HostFiles,
  jsonFile,
  SHORTER_POLICY,
  SHORTER_REDIRECT,
  type TargetInputs,
  textFile,
} from "./target.ts";

/** Cloudflare skips a rule that is past its limits, and deploys the rest. */
const LIMITS = {
  files: 100_000,
  redirects: 2000,
  patterns: 100,
  redirectLine: 1000,
  headerRules: 100,
  headerLine: 2000,
};

/** An exclusion beats every other pattern, and the preview serves a script and a stylesheet of its own. */
const WITHOUT_WORKER = MEDIA_EXTENSIONS.filter((type) => type !== "js" && type !== "css").map((type) => `!/*.${type}`);

export function cloudflareFiles(inputs: TargetInputs): HostFiles {
  const { rules, files, adapter, preview } = inputs;
  assertWithin("Cloudflare", "files", files.length, LIMITS.files, "Choose another --target.");
  const redirects = redirectRules(inputs);
  const headers = headerLines(inputs, { detach: true, maxRules: LIMITS.headerRules });
  const headerRules = headers.filter((line) => line.startsWith("/")).length;
  assertWithin(
    "Cloudflare",
    "header rules",
    headerRules,
    LIMITS.headerRules,
    "Give contentSecurityPolicy fewer paths.",
  );
  for (const line of headers)
    assertWithin("Cloudflare", "characters in a header", line.length, LIMITS.headerLine, SHORTER_POLICY);

  return {
    inExport: [
      textFile("_redirects", redirects),
      textFile("_headers", headers),
      textFile(".assetsignore", [".site-export", ".git"]),
    ],
    beside: [
      ...functionFiles("worker.mjs", {
        adapter,
        preview,
        code: `export default adapt(createPreview, ${JSON.stringify(rules.proxies)});`,
      }),
      ...wranglerFiles(inputs),
    ],
  };
}

/** Exact rules must come before those with a pattern. */
function redirectRules({ rules, previewOrigin }: TargetInputs): string[] {
  function linesOf(redirect: Redirect): string[] {
    const lines = redirectLines(redirect);
    const what = `characters for the redirect from ${redirect.from}`;
    for (const line of lines) assertWithin("Cloudflare", what, line.length, LIMITS.redirectLine, SHORTER_REDIRECT);
    return lines;
  }
  const folders = inOrderOfMatching(rules.redirects).filter(({ below }) => below);
  const paths = rules.redirects.filter(isExact);
  // Here /blog/* misses /blog itself.
  const bareFolders = folders.filter(({ from }) => !paths.some((exact) => exact.from === from));
  const exact = [...paths, ...bareFolders.map(({ from, to }) => ({ from, to }))].flatMap(linesOf);
  const patterns = folders.flatMap(linesOf);
  assertWithin("Cloudflare", "redirects", exact.length, LIMITS.redirects, FEWER_REDIRECTS);
  assertWithin("Cloudflare", "redirects with a *", patterns.length, LIMITS.patterns, FEWER_REDIRECTS);
  return [...(previewOrigin ? withoutWorker(exact, previewOrigin) : exact), ...patterns];
}

/** Without a Worker before the pages, the rules must do its work: the way to the preview, and /old/ for /old. */
function withoutWorker(redirects: string[], previewOrigin: string): string[] {
  const lines = [`${PREVIEW_PATH} ${previewOrigin}${PREVIEW_PATH} 302`, ...redirects];
  assertWithin("Cloudflare", "redirects (one is the preview's)", lines.length, LIMITS.redirects, FEWER_REDIRECTS);
  const withSlash = redirects.filter((line) => /^[^\s*]*[^\s*/] /.test(line)).map((line) => line.replace(" ", "/ "));
  return [...withSlash.slice(0, LIMITS.redirects - lines.length), ...lines];
}

/**
 * Only a Worker can see cookies, so one must come before every page that can be previewed, and each of its requests
 * counts against a daily quota. With `previewOrigin`, a second Worker does that, and visitors get plain files.
 */
function wranglerFiles({ rules, origin, previewOrigin }: TargetInputs): OutputFile[] {
  const everyPage = ["/*", ...rules.hashedFolders.map((folder) => `!${folder}/*`), ...WITHOUT_WORKER];
  if (!previewOrigin) return [jsonFile("wrangler.json", wranglerConfig(origin, everyPage))];
  const ownRoutes = [`${PREVIEW_PATH}/*`, RELAY_PATH, ...rules.proxies.flatMap(({ path }) => [path, `${path}/*`])];
  return [
    jsonFile("wrangler.json", wranglerConfig(origin, ownRoutes)),
    jsonFile("wrangler.preview.json", wranglerConfig(previewOrigin, everyPage)),
  ];
}

function workerName(origin: string): string {
  const { hostname } = new URL(origin);
  // A Worker's free address is <its name>.<account>.workers.dev.
  const name = /^([^.]+)\.[^.]+\.workers\.dev$/.exec(hostname)?.[1] ?? hostname;
  return name
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 63)
    .replace(/^-|-$/g, "");
}

const wranglerConfig = (origin: string, workerPaths: string[]): object => ({
  name: workerName(origin),
  main: "worker.mjs",
  compatibility_date: "2025-09-01",
  // The preview function holds the site's own code, which may use Node's modules.
  compatibility_flags: ["nodejs_compat"],
  keep_vars: true,
  assets: {
    directory: "../dist",
    binding: "ASSETS",
    html_handling: "drop-trailing-slash",
    not_found_handling: "404-page",
    run_worker_first: workerPaths,
  },
});
