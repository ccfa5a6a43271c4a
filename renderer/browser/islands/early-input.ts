type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Files cannot be set by a script, so hydration cannot lose them. */
const CONTROLS = "input:not([type=file],[type=hidden]),textarea,select";

const isToggle = (control: Control): control is HTMLInputElement => /^(checkbox|radio)$/.test(control.type);

/** Compares with a copy that has been reset, which covers every kind of default: a range's midpoint, a first option. */
function isEdited(control: Control): boolean {
  if (isToggle(control)) return control.checked !== control.defaultChecked;
  const form = document.createElement("form");
  const untouched = form.appendChild(control.cloneNode(true) as Control);
  form.reset();
  return String(valuesOf(control)) !== String(valuesOf(untouched));
}

const valuesOf = (control: Control): string[] =>
  control instanceof HTMLSelectElement ? [...control.selectedOptions].map(({ value }) => value) : [control.value];

// React calls onChange only if a control differs from the last value that a script gave it through the element's own
// property. So each of these first sets another value that way, then brings the visitor's back as the browser would.

function toggleAgain(control: HTMLInputElement): () => void {
  const { checked } = control;
  return () => {
    // A radio button is unchecked by the click on another.
    if (control.type === "radio" && !checked) return;
    control.checked = !checked;
    control.click();
  };
}

function chooseAgain(control: HTMLSelectElement): () => void {
  const values = valuesOf(control);
  return () => {
    for (const option of control.options) option.selected = values.includes(option.value);
    control.dispatchEvent(new Event("change", { bubbles: true }));
  };
}

function typeAgain(control: HTMLInputElement | HTMLTextAreaElement): () => void {
  const { value, selectionStart, selectionEnd } = control;
  return () => {
    control.value = value === control.defaultValue ? "" : control.defaultValue;
    Reflect.set(Object.getPrototypeOf(control), "value", value, control);
    if (selectionStart !== null && control === document.activeElement)
      control.setSelectionRange(selectionStart, selectionEnd);
    control.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
  };
}

function recordEdit(control: Control): () => void {
  if (control instanceof HTMLSelectElement) return chooseAgain(control);
  return isToggle(control) ? toggleAgain(control) : typeAgain(control);
}

const stateOf = (control: Control): string => String(isToggle(control) ? control.checked : valuesOf(control));

/**
 * React fires no onChange for what was entered before hydration, and a controlled field then falls back to its initial
 * value. Call this before hydrating, and the function that it returns afterwards, to enter it all again.
 */
export function keepEarlyInput(island: HTMLElement): (wasRestored: boolean) => void {
  const edits = [...island.querySelectorAll<Control>(CONTROLS)]
    .filter(isEdited)
    .map((control) => ({ control, state: stateOf(control), enterAgain: recordEdit(control) }));

  return (wasRestored) => {
    // After Back, the fields hold the answers that the island has just restored. Entering those again would count as
    // a change, and clear its result.
    for (const { control, state, enterAgain } of edits) if (!wasRestored || stateOf(control) !== state) enterAgain();
  };
}
