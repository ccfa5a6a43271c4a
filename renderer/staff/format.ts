import type { State } from "./schema-types.ts";

// Everything here is fetched in the browser, so it is written in the reader's own time zone and conventions.

export const STATE_NAMES: Record<State, string> = {
  NEW: "New",
  IN_PROGRESS: "In progress",
  DONE: "Done",
  SPAM: "Spam",
};

export const formatTime = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const formatSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** "Spanish" for es-us. The region is named only where the site has the language twice. */
export function languageName(id: string, langs: string[]): string {
  const [language = id] = id.split("-");
  const name = new Intl.DisplayNames(["en"], { type: "language" }).of(language) ?? id;
  return langs.filter((other) => other.split("-")[0] === language).length > 1 ? `${name} (${id})` : name;
}
