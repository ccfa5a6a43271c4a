import { checkSubmission } from "../../../renderer/forms/rules/check-submission.ts";
import { FORM_LIMITS, type FormDefinition } from "../../../renderer/forms/rules/definition.ts";
import type { SubmissionFilter } from "../../../renderer/staff/schema-types.ts";
import type { StoredEntry, StoredSubmission } from "../database/stored.ts";
import type { Services } from "../services.ts";

const PAGE_SIZE = 500;

type Cell = (submission: StoredSubmission) => string | null | undefined;

const timeOf = (time: string | null): string | undefined => time?.slice(0, 19).replace("T", " ");
const parameter = (name: string): [string, Cell] => [
  name,
  ({ source }) => source.utm.find((one) => one.name === name)?.value,
];

const BEFORE_ANSWERS: [string, Cell][] = [
  ["Received (UTC)", ({ receivedAt }) => timeOf(receivedAt)],
  ["Form", ({ formTitle }) => formTitle],
  ["Possible spam", ({ spamReason }) => spamReason],
  ["Reference", ({ id }) => id],
];
const AFTER_ANSWERS: [string, Cell][] = [
  ["Request state", ({ state }) => state],
  ["Assigned to", ({ assignee }) => assignee],
  ["First answered (UTC)", ({ answeredAt }) => timeOf(answeredAt)],
  ["Form language", ({ lang }) => lang],
  ["Sent from page", ({ source }) => source.page],
  ["First page", ({ source }) => source.firstPage],
  ["Referring site", ({ source }) => source.referrer],
];
const USUAL_PARAMETERS = ["utm_source", "utm_medium", "utm_campaign", "utm_term", "utm_content"];
/** Anyone can invent a parameter, and a spreadsheet has only so many columns. */
const MOST_PARAMETERS = 20;
const REMOVED = "Answers to removed fields";

function answerOf({ value, files, consent }: StoredEntry): string {
  if (consent) return `${consent.given ? "Yes" : "No"} (${consent.at}): ${consent.wording}`;
  return files.length > 0 ? files.map(({ name }) => name).join(", ") : value;
}

/** By form, then field name: the label, and whether it is in the main language. */
type Labels = Map<string, Map<string, { label: string; isMain: boolean }>>;

/** The name and label of every answer that the form can take, with each group full. */
function questionsOf(form: FormDefinition): Pick<StoredEntry, "name" | "label">[] {
  const rows = Array.from({ length: FORM_LIMITS.groupRows });
  return checkSubmission(form, Object.fromEntries(form.fields.map(({ name }) => [name, rows]))).entries;
}

/**
 * By form, then field name: the heading of its column. A field has one column in all languages, under its label in the
 * main one. Forms share a column where they share a label; within one form, repeats are numbered.
 */
function headingsOf(labels: Labels, taken: string[]): Map<string, Map<string, string>> {
  const inMainLanguage = new Map(
    [...labels.values()].flatMap((fields) => [...fields].filter(([, { isMain }]) => isMain)),
  );
  return new Map(
    [...labels].map(([formId, fields]) => {
      const used = new Set(taken);
      const headings = [...fields].map(([name, own]): [string, string] => {
        const { label } = own.isMain ? own : (inMainLanguage.get(name) ?? own);
        let heading = label;
        for (let n = 2; used.has(heading); n++) heading = `${label} (${n})`;
        used.add(heading);
        return [name, heading];
      });
      return [formId, new Map(headings)];
    }),
  );
}

/** The headings, then pages of rows. It reads the submissions twice, so that memory does not grow with their number. */
export async function* tableOf(
  { listing, mainLang, loadForm }: Services,
  filter: SubmissionFilter,
): AsyncGenerator<string[][]> {
  // An empty page's `next` is the newest position. Starting there leaves later arrivals out of both passes.
  const { next: newest } = await listing.page(filter, 0, "NEWEST_FIRST");
  async function* pages(): AsyncGenerator<StoredSubmission[]> {
    for (let start = newest; start !== null;) {
      const page = await listing.page(filter, PAGE_SIZE, "NEWEST_FIRST", start);
      yield page.items;
      start = page.next;
      // The embedded database answers without yielding, and visitors' requests must get their turn.
      await new Promise(setImmediate);
    }
  }

  const labels: Labels = new Map();
  const parameters = new Set(USUAL_PARAMETERS);
  for await (const page of pages()) {
    for (const { formId, lang, entries, source } of page) {
      const fields = labels.get(formId) ?? new Map<string, { label: string; isMain: boolean }>();
      const isMain = (lang ?? mainLang) === mainLang;
      for (const { name, label, removed } of entries) {
        if (!removed && (!fields.has(name) || (isMain && !fields.get(name)?.isMain)))
          fields.set(name, { label, isMain });
      }
      labels.set(formId, fields);
      for (const { name } of source.utm) if (parameters.size < MOST_PARAMETERS) parameters.add(name);
    }
  }
  // The filter may match no request in the main language. If the site is down too, the visitors' labels serve.
  for (const [formId, fields] of labels) {
    const form = await loadForm(formId).catch(() => undefined);
    for (const { name, label } of form ? questionsOf(form) : [])
      if (fields.get(name)?.isMain === false) fields.set(name, { label, isMain: true });
  }

  const removedAnswers: Cell = ({ entries }) =>
    entries.flatMap((entry) => (entry.removed ? `${entry.label}: ${answerOf(entry)}` : [])).join("\n");
  const after: [string, Cell][] = [[REMOVED, removedAnswers], ...AFTER_ANSWERS, ...[...parameters].map(parameter)];
  const names = (columns: [string, Cell][]): string[] => columns.map(([heading]) => heading);
  const headings = headingsOf(labels, names([...BEFORE_ANSWERS, ...after]));
  const answerColumns = [...new Set([...headings.values()].flatMap((fields) => [...fields.values()]))];
  yield [[...names(BEFORE_ANSWERS), ...answerColumns, ...names(after)]];

  function rowOf(item: StoredSubmission): string[] {
    const own = headings.get(item.formId);
    const answers = new Map(
      item.entries.flatMap((entry) => (entry.removed ? [] : [[own?.get(entry.name), answerOf(entry)]])),
    );
    const cells = (columns: [string, Cell][]): string[] => columns.map(([, cell]) => cell(item) ?? "");
    return [...cells(BEFORE_ANSWERS), ...answerColumns.map((heading) => answers.get(heading) ?? ""), ...cells(after)];
  }
  for await (const page of pages()) yield page.map(rowOf);
}
