import { createReadStream, readFileSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { getMimeType } from "hono/utils/mime";
import parseRange from "range-parser";
import {
  CACHE_FOR_EVER,
  HOST_RULES_FILE,
  hostDirectoryOf,
  type HostRules,
  REVALIDATE,
} from "../../renderer/outputs/hosts/host-rules.ts";
import { isWithin } from "../../renderer/definition/reserved-paths.ts";
import { pageFile, routePath } from "../../renderer/definition/pattern.ts";
import { locationFor, type RedirectFinder, redirectFinder } from "../../renderer/definition/redirect.ts";
import type { Handler } from "../handler.ts";

const EXTRA_TYPES = { vtt: "text/vtt; charset=utf-8" };
/** Hidden files, ways out of the folder, and the rules that some hosts keep among the files. */
const NOT_SERVED = /(^|\/)\.(?!well-known\/)|[\\\0]|^_(headers|redirects)$/;

type Rules = Partial<HostRules> & { redirectFor: RedirectFinder };

interface Found {
  path: string;
  stats: Stats;
}

/** Serves an export as a static host would. Files and rules are read on request, so a new build shows at once. */
export function createStaticHost(directory: string): Handler {
  const currentRules = watchRules(join(hostDirectoryOf(directory), HOST_RULES_FILE));

  function find(file: string): Found | undefined {
    if (NOT_SERVED.test(file)) return undefined;
    try {
      const path = join(directory, file);
      const stats = statSync(path);
      return stats.isFile() ? { path, stats } : undefined;
    } catch {
      return undefined; // Missing, below a file, or too long a name: all are "not found".
    }
  }

  function locate(request: Request, { redirectFor, errorFolders }: Rules): Response {
    const url = new URL(request.url);
    const { pathname, search } = url;
    const path = routePath(pathname) ?? "/\0";
    const errorPath = `${errorFolders?.find((folder) => isWithin(path, folder)) ?? ""}/404`;
    const page = path.startsWith("//") || path === errorPath ? undefined : find(pageFile(path));
    const found = page ?? find(path.slice(1));
    const moved = redirectFor(url, () => Boolean(found));
    if (moved) return redirect(locationFor(moved, url));
    if (page && path !== "/" && pathname.endsWith("/")) return redirect(pathname.slice(0, -1) + search);
    if (found) return send(request, found);
    const errorPage = find(pageFile(errorPath));
    return errorPage ? send(request, errorPage, 404) : new Response("Not found", { status: 404 });
  }

  function answer(request: Request): Response {
    const rules = currentRules();
    const response = locate(request, rules);
    const { pathname } = new URL(request.url);
    const headers = {
      ...rules.headers,
      ...rules.pathHeaders?.findLast(({ path }) => isWithin(pathname, path))?.headers,
    };
    for (const [name, value] of Object.entries(headers)) response.headers.set(name, value);
    const isHashed = response.status < 400 && rules.hashedFolders?.some((folder) => isWithin(pathname, folder));
    response.headers.set("cache-control", isHashed ? CACHE_FOR_EVER : REVALIDATE);
    return response;
  }

  const compressed = compress();
  return new Hono()
    .use((context, next) => (context.req.header("range") ? next() : compressed(context, next)))
    .get("*", (context) => answer(context.req.raw))
    .all("*", (context) => context.text("Method not allowed", 405, { allow: "GET, HEAD" })).fetch;
}

/** Reads the file again whenever it has changed. An export without one has no rules. */
function watchRules(path: string): () => Rules {
  let last: { version: string | undefined; rules: Rules } | undefined;
  return () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    const version = stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
    if (!last || last.version !== version) {
      const rules: Partial<HostRules> = stats ? JSON.parse(readFileSync(path, "utf8")) : {};
      last = { version, rules: { ...rules, redirectFor: redirectFinder(rules.redirects ?? []) } };
    }
    return last.rules;
  };
}

function send(request: Request, { path, stats }: Found, status = 200): Response {
  const etag = `W/"${stats.size}-${stats.mtimeMs}"`;
  const headers = new Headers({
    "content-type": getMimeType(path) ?? getMimeType(path, EXTRA_TYPES) ?? "application/octet-stream",
    "accept-ranges": "bytes",
    vary: "accept-encoding",
    etag,
  });
  if (status === 200 && request.headers.get("if-none-match")?.includes(etag))
    return new Response(null, { status: 304, headers });
  const wanted = request.headers.get("range");
  const ranges = status === 200 && wanted?.startsWith("bytes=") ? parseRange(stats.size, wanted) : -2;
  if (ranges === -1) return new Response(null, { status: 416, headers: { "content-range": `bytes */${stats.size}` } });
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
  if (range) headers.set("content-range", `bytes ${range.start}-${range.end}/${stats.size}`);
  headers.set("content-length", String(range ? range.end - range.start + 1 : stats.size));
  const body = request.method === "HEAD" ? null : (Readable.toWeb(createReadStream(path, range)) as ReadableStream);
  return new Response(body, { status: range ? 206 : status, headers });
}

const redirect = (location: string): Response => new Response(null, { status: 301, headers: { location } });
