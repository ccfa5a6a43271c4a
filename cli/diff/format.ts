import type { DocumentSummary, SnapshotDiff } from "../../content-cache/diff/diff-snapshots.ts";
import type { FieldChange } from "../../content-cache/diff/field-changes.ts";
import type { UrlChanges } from "../../renderer/build/check/compare-sites.ts";
import { count, printable } from "../report.ts";

/** How one kind of output marks things up. `text` must make anything an editor typed inert. */
interface Style {
  text(text: string): string;
  heading(text: string): string;
  item(text: string, depth: number): string;
  removed(text: string): string;
  added(text: string): string;
  /** Lists are cut to this length. */
  most: number;
}

export const PLAIN: Style = {
  text: printable,
  heading: (text) => `\n${text}`,
  item: (text, depth) => "  ".repeat(depth) + text,
  removed: (text) => `[-${text}-]`,
  added: (text) => `{+${text}+}`,
  most: Infinity,
};

export const MARKDOWN: Style = {
  text: (text) => printable(text).replace(/[!#$&*:<>@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`),
  heading: (text) => `\n### ${text}\n`,
  item: (text, depth) => `${"  ".repeat(depth - 1)}- ${text}`,
  removed: (text) => `<del>${text}</del>`,
  added: (text) => `<ins>${text}</ins>`,
  most: 40, // A CI summary has a size limit.
};

const CONTEXT = 40;

export function formatDiff(diff: SnapshotDiff, urls: UrlChanges | undefined, style: Style): string {
  function list<T>(items: T[], depth: number, lines: (item: T) => string[]): string[] {
    const rest = items.length > style.most ? [style.item(`and ${items.length - style.most} more`, depth)] : [];
    return [...items.slice(0, style.most).flatMap(lines), ...rest];
  }
  const section = <T>(title: string, items: T[], lines: (item: T) => string[]): string[] =>
    items.length > 0 ? [style.heading(title), ...list(items, 1, lines)] : [];
  const document = ({ title, type, lang, id }: DocumentSummary): string[] => [
    style.item(style.text(`“${title}” (${type}, ${lang}, ${id})`), 1),
  ];
  const field = (change: FieldChange): string[] => [
    style.item(`${style.text(change.path)}: ${change.note ?? words(change, style)}`, 2),
  ];
  const url = (path: string): string[] => [style.item(style.text(path), 1)];

  const { added, removed, changed } = diff;
  return [
    `From snapshot ${diff.from} to ${diff.to}: ${count(added.length, "document")} added, ${removed.length} removed, ${changed.length} changed.`,
    ...section("Added", added, document),
    ...section("Removed", removed, document),
    ...section("Changed", changed, (one) => [...document(one), ...list(one.fields, 2, field)]),
    ...section("New URLs", urls?.added ?? [], url),
    ...section("Changed URLs", urls?.changed ?? [], url),
    ...section("Removed URLs", urls?.removed ?? [], url),
    ...section("New redirects", urls?.redirected ?? [], ({ from, to }) => url(`${from} → ${to}`)),
    ...section("Removed redirects", urls?.redirectsRemoved ?? [], ({ from, to }) => url(`${from} → ${to}`)),
  ].join("\n");
}

/** The changed words, with a little of what surrounds them. */
function words({ words: parts }: FieldChange, style: Style): string {
  const longest = style.most * 10;
  const shown = parts.slice(0, style.most).map(({ change, text }, index) => {
    if (change !== "same")
      return style[change](style.text(text.length > longest ? `${text.slice(0, longest)}…` : text));
    if (text.length <= 2 * CONTEXT) return style.text(text);
    const start = index === 0 ? "" : text.slice(0, CONTEXT).replace(/\S+$/, "");
    const end = index === parts.length - 1 ? "" : text.slice(-CONTEXT).replace(/^\S+/, "");
    return style.text(`${start}…${end}`);
  });
  return shown.join("") + (parts.length > style.most ? "…" : "");
}
