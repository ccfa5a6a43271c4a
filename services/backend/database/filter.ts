import type { InValue } from "@libsql/client";
import type { State, SubmissionFilter } from "../../../renderer/staff/schema-types.ts";
import { searchWords } from "./search-text.ts";

export const STATES = ["NEW", "IN_PROGRESS", "DONE", "SPAM"] as const satisfies State[];

export interface Selection {
  /** What follows FROM, up to the end of the conditions. */
  source: string;
  args: InValue[];
}

/** GLOB is the fastest of SQLite's ways to find a substring. Brackets take the meaning from its wildcards. */
const containing = (text: string): string => `*${text.replace(/[*?[]/g, "[$&]")}*`;

/**
 * Each of these indexes holds every column that a filter reads, so any of them gives the right answer, and the first
 * that fits reads the least. The planner is not left to choose, because it has no statistics.
 */
function indexFor({ campaign, assignee, formId, states }: SubmissionFilter, isSearch: boolean): string {
  if (isSearch) return "submissions_with_text";
  if (campaign) return "submissions_by_campaign";
  if (assignee) return "submissions_by_assignee";
  return formId && (!states || states.includes("DONE")) ? "submissions_by_form" : "submissions_by_state";
}

export function selectionOf(filter: SubmissionFilter, mainLang: string): Selection {
  const { formId, states, assignee, campaign, lang, from, until, possibleSpam, undelivered } = filter;
  const words = searchWords(filter.search ?? "");
  const index = indexFor(filter, words.length > 0);
  const conditions: string[] = [];
  const args: InValue[] = [];
  function add(condition: string, ...values: InValue[]): void {
    conditions.push(`(${condition})`);
    args.push(...values);
  }
  function addEquals(column: string, value: string | null | undefined): void {
    if (value) add(`${column} = ?`, value);
    else if (value === "") add(`${column} IS NULL`);
  }

  // Naming every state lets the index be read in order of position, one state after the other.
  const wanted = states ?? (index === "submissions_by_state" && !undelivered ? STATES : undefined);
  if (wanted) add(`state IN (${wanted.map(() => "?").join()})`, ...wanted);
  addEquals("form_id", formId || null);
  addEquals("assignee", assignee);
  addEquals("campaign", campaign);
  // Format 1 stored no language.
  if (lang) add(lang === mainLang ? "lang = ? OR lang IS NULL" : "lang = ?", lang);
  if (from) add("received_at >= ?", from);
  if (until) add("received_at < ?", until);
  if (typeof possibleSpam === "boolean") add(possibleSpam ? "spam_reason IS NOT NULL" : "spam_reason IS NULL");
  if (undelivered) add("position IN (SELECT position FROM deliveries WHERE problem IS NOT NULL)");
  for (const spellings of words)
    add(spellings.map(() => "search_text GLOB ?").join(" OR "), ...spellings.map(containing));
  const table = undelivered ? "submissions NOT INDEXED" : `submissions INDEXED BY ${index}`;
  return { source: `${table} WHERE ${conditions.join(" AND ")}`, args };
}
