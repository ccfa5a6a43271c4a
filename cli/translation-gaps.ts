import type { NamedDocument, TranslationGaps } from "../renderer/build/check/translation-gaps.ts";
import { printable } from "./report.ts";

/** Beyond this many, documents are only counted; `--json` always has them all. */
const SHOWN = 50;

const name = ({ title, type, path }: NamedDocument): string => printable(`“${title}” (${path ?? type})`);
const minute = (time: string): string => time.slice(0, 16).replace("T", " ");

function list(heading: string, items: string[]): string[] {
  const rest = items.length > SHOWN ? [`and ${items.length - SHOWN} more; --json lists all`] : [];
  return items.length > 0 ? [`  ${heading}`, ...[...items.slice(0, SHOWN), ...rest].map((item) => `    ${item}`)] : [];
}

export function formatTranslationGaps({ locale, missing, outdated }: TranslationGaps): string {
  const withTimes = outdated.map(
    (one) => `${name(one)}: published ${minute(one.published)}, its original ${minute(one.originalPublished)} UTC`,
  );
  return [
    `Translations into ${locale}: ${missing.length} missing, ${outdated.length} older than the original.`,
    ...list("Missing", missing.map(name)),
    ...list("Older than the original", withTimes),
  ].join("\n");
}
