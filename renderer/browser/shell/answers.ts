// What a page's fields hold. An island can keep its own state only once it has hydrated.
import { selectAll } from "./page.ts";
import { recall, remember } from "./tab-storage.ts";

type Answers = Record<string, [value: string, checked: boolean]>;

/** A form that has been sent is inert, and must come back empty. A search field shows what the address asks for. */
const CONTROLS =
  "#page :is(input,select,textarea):not([type=password],[type=file],[type=hidden],[type=search],[multiple],[inert] *)";

const inMemory = new Map<string, Answers>();
/** A form that was posted before it hydrated, and so will never say that it has been sent. */
let posted: EventTarget | null | undefined;

const controls = (): HTMLInputElement[] => selectAll(CONTROLS);

/** Identifies a field by its form and name. Its position would change when rows or results are added. */
function keyOf(control: HTMLInputElement): string {
  const { form, id, name, type, value } = control;
  // The choices of a group need not have values.
  const choice = /checkbox|radio/.test(type) && [value, [...document.getElementsByName(name)].indexOf(control)];
  // A link that fills the field in anew changes its key, and so wins over what it held.
  const prefill = new URLSearchParams(location.search).get(name);
  return [form?.getAttribute("id"), id, name, choice, prefill].join();
}

const read = (some: HTMLInputElement[]): Answers =>
  Object.fromEntries(some.map((control) => [keyOf(control), [control.value, control.checked]]));

/** Only these reach storage: a hydrated island decides for itself what may. */
const awaitsIsland = (control: HTMLInputElement): unknown =>
  control.value && control.form !== posted && control.matches("site-island:not([data-ready]) *");

export function keepAnswers(entry: string): void {
  inMemory.set(entry, read(controls()));
  remember(`${entry}:answers`, read(controls().filter(awaitsIsland)));
}

/** Fills the fields in, as a browser does after Back. An island treats them as typed before it hydrated. */
export function restoreAnswers(entry: string): void {
  const answers = inMemory.get(entry) ?? recall<Answers>(`${entry}:answers`);
  for (const control of controls()) {
    const answer = answers?.[keyOf(control)];
    if (answer) [control.value, control.checked] = answer;
  }
}

export function watchAnswers(): void {
  // A post may fail, so the next edit takes the form's place here.
  for (const type of ["submit", "input"]) addEventListener(type, ({ target }) => (posted = target));
  addEventListener("site:forget", () => inMemory.clear());
}
