import { SiteError } from "../../../content-cache/errors.ts";
import type { OutputFile } from "../../definition/output.ts";
import type { HostRules } from "./host-rules.ts";

export interface TargetInputs {
  rules: HostRules;
  /** Where the site is published. */
  origin: string;
  previewOrigin?: string | undefined;
  /** Every file of the export so far. */
  files: string[];
  /** The paths of the files in `rules.hashedFolders`. */
  hashedFiles: string[];
  /** The bundled preview function. */
  preview: OutputFile;
  /** The compiled code that fits it to the host. */
  adapter: string;
}

export interface HostFiles {
  inExport: OutputFile[];
  beside: OutputFile[];
}

export function assertWithin(host: string, what: string, amount: number, limit: number, hint: string): void {
  if (amount <= limit) return;
  const [allowed, needed] = [limit, amount].map((number) => number.toLocaleString("en-US"));
  throw new SiteError("usage", "host-limit", `${host} allows ${allowed} ${what}; this site needs ${needed}.`, {
    hint: `${hint} The export is unchanged.`,
  });
}

export const FEWER_REDIRECTS = "Remove some redirects, or choose another --target.";
export const SHORTER_REDIRECT = "Shorten its address.";
export const SHORTER_POLICY = "Remove some sources from contentSecurityPolicy in site.config.ts.";

export const textFile = (path: string, lines: string[]): OutputFile => ({ path, body: `${lines.join("\n")}\n` });

export const jsonFile = (path: string, value: object): OutputFile => textFile(path, [JSON.stringify(value, null, 2)]);

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Percent-encodes the characters that a host would read as a variable or a placeholder. */
export const encodeMatches = (address: string, special: RegExp): string =>
  address.replace(special, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);

/** A function's folder: the preview, the host's prebuilt adapter, and an entry module that joins them. */
export function functionFiles(
  entry: string,
  parts: { adapter: string; preview: OutputFile; code: string },
): OutputFile[] {
  const folder = entry.slice(0, entry.lastIndexOf("/") + 1);
  return [
    ...(folder ? [{ ...parts.preview, path: folder + parts.preview.path }] : []),
    { path: `${folder}adapter.mjs`, body: parts.adapter },
    textFile(entry, [
      'import { adapt } from "./adapter.mjs";',
      `import { createPreview } from "./${parts.preview.path}";`,
      "",
      parts.code,
    ]),
  ];
}
