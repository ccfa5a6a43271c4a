import type { DocumentSummary, SnapshotDiff } from "../../content-cache/diff/diff-snapshots.ts";
import type { FieldChange } from "../../content-cache/diff/field-changes.ts";
import { isRow, tableOf } from "../../content-cache/tables/row.ts";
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

  const row = ({ title, uid }: DocumentSummary): string[] => [style.item(style.text(`“${title}” (${uid})`), 1)];
  const cell = ({ path, before, after }: FieldChange): string[] => [
    style.item(style.text(`${path}: ${before || "(empty)"} → ${after || "(empty)"}`), 2),
  ];
  function roster(table: string): string[] {
    const { added, removed, changed } = only(diff, (id) => tableOf(id) === table);
    const name = style.text(table);
    const counts = `${count(added.length, "row")} added, ${removed.length} removed, ${changed.length} changed`;
    return [
      style.heading(`Table ${name}: ${counts}`),
      ...list(countByField(changed), 1, ([path, rows]) => [
        style.item(`${style.text(path)} changed in ${count(rows, "row")}`, 1),
      ]),
      ...section(`Added to ${name}`, added.sort(byTitle), row),
      ...section(`Removed from ${name}`, removed.sort(byTitle), row),
      ...section(`Changed in ${name}`, changed.sort(byTitle), (one) => [...row(one), ...list(one.fields, 2, cell)]),
    ];
  }

  const tables = new Set([...diff.added, ...diff.removed, ...diff.changed].flatMap(({ id }) => tableOf(id) ?? []));
  const { added, removed, changed } = only(diff, (id) => !isRow(id));
  return [
    `From snapshot ${diff.from} to ${diff.to}: ${count(diff.added.length, "document")} added, ${diff.removed.length} removed, ${diff.changed.length} changed.`,
    ...section("Added", added, document),
    ...section("Removed", removed, document),
    ...section("Changed", changed, (one) => [...document(one), ...list(one.fields, 2, field)]),
    ...[...tables].sort().flatMap(roster),
    ...section("New URLs", urls?.added ?? [], url),
    ...section("Changed URLs", urls?.changed ?? [], url),
    ...section("Removed URLs", urls?.removed ?? [], url),
    ...section("New redirects", urls?.redirected ?? [], ({ from, to }) => url(`${from} → ${to}`)),
    ...section("Removed redirects", urls?.redirectsRemoved ?? [], ({ from, to }) => url(`${from} → ${to}`)),
  ].join("\n");
}

function only(diff: SnapshotDiff, isWanted: (id: string) => boolean): SnapshotDiff {
  const pick = <T extends DocumentSummary>(documents: T[]): T[] => documents.filter(({ id }) => isWanted(id));
  return { ...diff, added: pick(diff.added), removed: pick(diff.removed), changed: pick(diff.changed) };
}

const byTitle = (a: DocumentSummary, b: DocumentSummary): number => a.title.localeCompare(b.title, "en");

/** The most often changed first. */
function countByField(changed: SnapshotDiff["changed"]): [path: string, rows: number][] {
  const counts = new Map<string, number>();
  for (const { fields } of changed) for (const { path } of fields) counts.set(path, (counts.get(path) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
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
