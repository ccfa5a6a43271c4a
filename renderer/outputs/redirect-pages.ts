import { escapeMarkup } from "../page/escape.ts";
import messages from "../page/shell.messages.ts";
import type { Config } from "../definition/config/config.ts";
import { localeAt } from "../definition/locales.ts";
import { messagesFor } from "../definition/messages/words.ts";
import { foldersOf, pageFile } from "../definition/pattern.ts";
import type { OutputFile } from "../definition/output.ts";
import { isExact, type Redirect } from "../definition/redirect.ts";
import type { EngineOutput } from "./engine-build.ts";

/** Redirects for a host that has no rules: a page at the old address that leads on at once. */
export const redirectPages: EngineOutput = {
  name: "redirect pages",
  files: (build) =>
    build.host.target === "static" && build.redirects.length > 0
      ? refreshPages(build.redirects, build.files, build.config)
      : [],
};

/** A refresh drops the visitor's query, so a script gets there first. */
const KEEP_QUERY =
  "<script>var to=new URL(document.links[0].href),query=location.search.slice(1);" +
  'if(query)to.search+=(to.search&&"&")+query;to.hash=to.hash||location.hash;location.replace(to)</script>';

/** An old address may hold anything, and a file's name on every system may not. */
const canBeFileName = (name: string): boolean =>
  /^[^.\\:*?"<>|][^\\:*?"<>|]*$/.test(name) && Buffer.byteLength(name) <= 250;

function refreshPages(redirects: Redirect[], files: string[], config: Config): OutputFile[] {
  const names = new TakenNames(files);
  return redirects.filter(isExact).flatMap((redirect) => {
    const path = redirect.from.endsWith(".html") ? redirect.from.slice(1) : pageFile(redirect.from);
    return path.split("/").every(canBeFileName) && names.take(path)
      ? { path, body: refreshPage(redirect, config) }
      : [];
  });
}

/** In the language of the old address. */
function refreshPage({ from, to }: Redirect, config: Config): string {
  const locale = localeAt(config, from);
  const t = messagesFor(messages, locale);
  const [moved, movedTo] = [t("moved"), t("movedTo")].map(escapeMarkup);
  const [address, canonical] = [to, new URL(to, config.origin).href].map(escapeMarkup);
  return (
    `<!doctype html>\n<html lang="${escapeMarkup(locale.lang)}"><head><meta charset="utf-8"><title>${moved}</title>` +
    `<meta http-equiv="refresh" content="0; url=${address}"><link rel="canonical" href="${canonical}">` +
    `</head><body><p>${movedTo} <a href="${address}">${canonical}</a>.</p>${KEEP_QUERY}</body></html>\n`
  );
}

/** A refresh page must not replace a file or a folder, even on a disk that ignores case. */
class TakenNames {
  readonly #files = new Set<string>();
  readonly #folders = new Set<string>();

  constructor(files: string[]) {
    const oneForEachFolder = new Map<string, string>();
    for (const file of files) {
      const name = file.toLowerCase();
      this.#files.add(name);
      oneForEachFolder.set(name.slice(0, name.lastIndexOf("/") + 1), name);
    }
    for (const name of oneForEachFolder.values()) for (const folder of foldersOf(name)) this.#folders.add(folder);
  }

  take(path: string): boolean {
    const name = path.toLowerCase();
    const folders = foldersOf(name);
    if (this.#files.has(name) || this.#folders.has(name) || folders.some((folder) => this.#files.has(folder)))
      return false;
    this.#files.add(name);
    for (const folder of folders) this.#folders.add(folder);
    return true;
  }
}
