import type { OutputFile } from "../../definition/output.ts";
import { PREVIEW_PATH, RELAY_PATH } from "../../definition/reserved-paths.ts";
import { MEDIA_EXTENSIONS } from "./host-rules.ts";
import { headerLines, redirectLine } from "./rule-files.ts";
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
const LIMITS = { files: 100_000, redirects: 2000, redirectLine: 1000, headerRules: 100, headerLine: 2000 };

/** An exclusion beats every other pattern, and the preview serves a script and a stylesheet of its own. */
const WITHOUT_WORKER = MEDIA_EXTENSIONS.filter((type) => type !== "js" && type !== "css").map((type) => `!/*.${type}`);

export function cloudflareFiles(inputs: TargetInputs): HostFiles {
  const { rules, previewOrigin, files, adapter, preview } = inputs;
  assertWithin("Cloudflare", "files", files.length, LIMITS.files, "Choose another --target.");
  assertWithin("Cloudflare", "redirects", rules.redirects.length, LIMITS.redirects, FEWER_REDIRECTS);
  const redirects = rules.redirects.map((redirect) => {
    const line = redirectLine(redirect);
    const what = `characters for the redirect from ${redirect.from}`;
    assertWithin("Cloudflare", what, line.length, LIMITS.redirectLine, SHORTER_REDIRECT);
    return line;
  });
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
      textFile("_redirects", previewOrigin ? withoutWorker(redirects, previewOrigin) : redirects),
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

/** Without a Worker before the pages, the rules must do its work: the way to the preview, and /old/ for /old. */
function withoutWorker(redirects: string[], previewOrigin: string): string[] {
  const lines = [`${PREVIEW_PATH} ${previewOrigin}${PREVIEW_PATH} 302`, ...redirects];
  assertWithin("Cloudflare", "redirects (one is the preview's)", lines.length, LIMITS.redirects, FEWER_REDIRECTS);
  const withSlash = redirects.filter((line) => /^[^\s*]*[^\s*/] /.test(line)).map((line) => line.replace(" ", "/ "));
  // Exact rules must come before those with a pattern.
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
