import { selectAll } from "./page.ts";

/** What a page's controls held. It stays in memory, and goes when the tab is closed or reloaded. */
export type Answers = Map<string, [value: string, checked: boolean]>;

/** A form that has been sent is inert, and must come back empty. */
const CONTROLS = "#page :is(input,select,textarea):not([type=password],[type=file],[type=hidden],[multiple],[inert] *)";

const controls = (): HTMLInputElement[] => selectAll(CONTROLS);

/** Not the position, which added rows and search results change. */
const keyOf = ({ form, id, name, type, value }: HTMLInputElement): string =>
  [form?.getAttribute("id"), id, name, /checkbox|radio/.test(type) && value].join();

export const readAnswers = (): Answers =>
  new Map(controls().map((control) => [keyOf(control), [control.value, control.checked]]));

/** As the browser does after Back. Islands then take the answers for ones entered before hydration. */
export function restoreAnswers(answers: Answers | undefined): void {
  for (const control of controls()) {
    const answer = answers?.get(keyOf(control));
    if (answer) [control.value, control.checked] = answer;
  }
}
