import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { AcceptedPlugin, ProcessOptions } from "postcss";
import { require as requireAnyFormat } from "tsx/cjs/api";
import { messageOf, SiteError } from "../../../content-cache/errors.ts";
import { readJson } from "../../../content-cache/files.ts";

type Options = Record<string, unknown> | boolean;
type Entry = AcceptedPlugin | string | [name: string, options?: Options];
type Written = ProcessOptions & { plugins?: (Entry | false | null)[] | Record<string, Options> };

/**
 * Vite's own loader refuses what Next.js projects have: plugins listed by name, and `module.exports` in a project whose
 * package.json says `"type": "module"`. `defaults` are options by a plugin's name.
 */
export async function loadPostcssConfig(
  file: string,
  defaults: Record<string, object>,
  onFile: (path: string) => void,
): Promise<ProcessOptions & { plugins: AcceptedPlugin[] }> {
  async function create(entry: Entry | false | null): Promise<AcceptedPlugin[]> {
    if (!entry) return [];
    if (typeof entry !== "string" && !Array.isArray(entry)) return [entry];
    const [name, options] = typeof entry === "string" ? [entry] : entry;
    if (options === false) return [];
    const path = createRequire(file).resolve(name);
    onFile(path);
    const { default: plugin } = await import(/* @vite-ignore */ pathToFileURL(path).href);
    return [(plugin.default ?? plugin)({ ...defaults[name], ...(options as object) })];
  }

  try {
    const { plugins = [], ...options } = await read(file);
    // The files that it imports are among these.
    for (const path of Object.keys(requireAnyFormat.cache)) onFile(path);
    const entries = Array.isArray(plugins) ? plugins : Object.entries(plugins);
    return { ...options, plugins: (await Promise.all(entries.map(create))).flat() };
  } catch (error) {
    throw new SiteError("usage", "bad-config", `${file} could not be loaded: ${messageOf(error).split("\n")[0]}`, {
      hint: "Correct it, and install each plugin that it names.",
    });
  }
}

async function read(file: string): Promise<Written> {
  if (!/\.[cm]?[jt]s$/.test(file)) return readJson(file) as Written;
  const exported = requireAnyFormat(file, file);
  const config = exported.default ?? exported;
  return typeof config === "function" ? config({ env: process.env.NODE_ENV }) : config;
}
