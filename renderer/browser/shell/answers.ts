import { selectAll } from "./page.ts";

/** The values of a page's fields. They are kept in memory only, so a reload drops them. */
export type Answers = Map<string, [value: string, checked: boolean]>;

/** A form that has been sent is inert, and must come back empty. */
const CONTROLS = "#page :is(input,select,textarea):not([type=password],[type=file],[type=hidden],[multiple],[inert] *)";

const controls = (): HTMLInputElement[] => selectAll(CONTROLS);

/** Identifies a field by its form and name. Its position would change when rows or results are added. */
const keyOf = ({ form, id, name, type, value }: HTMLInputElement): string =>
  [form?.getAttribute("id"), id, name, /checkbox|radio/.test(type) && value].join();

export const readAnswers = (): Answers =>
  new Map(controls().map((control) => [keyOf(control), [control.value, control.checked]]));

/** Fills the fields in, as a browser does after Back. An island treats them as typed before it hydrated. */
export function restoreAnswers(answers: Answers | undefined): void {
  for (const control of controls()) {
    const answer = answers?.get(keyOf(control));
    if (answer) [control.value, control.checked] = answer;
  }
}
