import { stripVTControlCharacters, styleText } from "node:util";
import { isError, type Problem, type SiteError } from "../content-cache/errors.ts";
import { isRow } from "../content-cache/tables/row.ts";

/** Beyond this many, problems are only counted; `--json` always has them all. */
const WARNINGS_SHOWN = 50;
const ERRORS_SHOWN = 1000;

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;

/** Editors' text must not be able to move the cursor, or start a line that CI takes for a command. */
export const printable = (text: string): string => stripVTControlCharacters(text).replace(/\p{Cc}+/gu, " ");

const paint = (color: "red" | "yellow" | "dim", text: string): string =>
  process.stderr.isTTY && !process.env.NO_COLOR ? styleText(color, text) : text;

/** A command's output: lines for people, or with `--json` one object. Progress and notes go to standard error. */
export class Report {
  /** Becomes the JSON object. Fill it as facts become known, so that a failure reports them too. */
  readonly result: Record<string, unknown> = {};
  /** Where an editor can correct a document. */
  locate: (documentId: string) => string | undefined = () => undefined;
  /** Says where in their files the problems of tables' rows are. */
  placeRows: (problems: Problem[]) => Problem[] = (problems) => problems;
  readonly #json: boolean;
  readonly #problems: Problem[] = [];
  #progress = { activity: "", quarter: 0, shownAt: 0, isOnScreen: false };

  constructor(json: boolean) {
    this.#json = json;
  }

  line(text: string): void {
    this.#clearProgress();
    if (!this.#json) process.stdout.write(`${text}\n`);
  }

  note(text: string): void {
    this.#clearProgress();
    process.stderr.write(`${text}\n`);
  }

  /** One line that rewrites itself on a terminal; a line for each quarter elsewhere. */
  readonly progress = (activity: string, done: number, total: number): void => {
    if (this.#progress.activity !== activity) Object.assign(this.#progress, { activity, quarter: 0, shownAt: 0 });
    const text = (): string => `${activity} ${done.toLocaleString("en-US")} of ${total.toLocaleString("en-US")}`;
    if (process.stderr.isTTY) {
      if (performance.now() - this.#progress.shownAt < 80) return;
      process.stderr.write(`\r\x1b[K${"█".repeat((done / total) * 20).padEnd(20, "░")} ${text()}`);
      Object.assign(this.#progress, { shownAt: performance.now(), isOnScreen: true });
    } else {
      const quarter = Math.floor((done / total) * 4);
      if (quarter > this.#progress.quarter && (total >= 200 || done === total)) this.note(text());
      this.#progress.quarter = quarter;
    }
  };

  problems(found: Problem[]): void {
    const problems = this.placeRows(found);
    for (const problem of problems) this.#problems.push(problem);
    if (this.#json || problems.length === 0) return;
    const errors = problems.filter(isError);
    const warnings = problems.filter((problem) => !isError(problem));
    // Errors come last, where the eye lands.
    const shown = [...warnings.slice(0, WARNINGS_SHOWN), ...errors.slice(0, ERRORS_SHOWN)];
    for (const { severity, code, documentId, path, message } of shown) {
      const details = [code, path, documentId && !isRow(documentId) && (this.locate(documentId) ?? documentId)]
        .filter(Boolean)
        .join(" · ");
      this.note(
        `${paint(severity === "error" ? "red" : "yellow", severity.padEnd(8))}${printable(message)}\n        ${paint("dim", printable(details))}`,
      );
    }
    const hidden = shown.length < problems.length ? ` (${count(shown.length, "problem")} shown; --json lists all)` : "";
    this.note(`${count(errors.length, "error")}, ${count(warnings.length, "warning")}${hidden}`);
  }

  finish(): void {
    this.#clearProgress();
    if (this.#json) this.#printJson({ ok: true });
  }

  fail({ code, message, hint, problems }: SiteError): void {
    this.problems(problems);
    if (!this.#json) return this.note(`${paint("red", message)}${hint ? `\n${hint}` : ""}`);
    if (!problems.some(isError)) this.#problems.push({ severity: "error", code, documentId: null, path: "", message });
    this.#printJson({ ok: false, error: { code, message, hint } });
  }

  #printJson(outcome: object): void {
    this.#clearProgress();
    const problems = this.#problems.map((problem) => ({
      ...problem,
      editUrl: problem.documentId ? this.locate(problem.documentId) : undefined,
    }));
    process.stdout.write(`${JSON.stringify({ ...outcome, ...this.result, problems })}\n`);
  }

  #clearProgress(): void {
    if (this.#progress.isOnScreen) process.stderr.write("\r\x1b[K");
    this.#progress.isOnScreen = false;
  }
}
