import { type ChangeEvent, type FocusEvent, type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { mayBeSwapped } from "../rules/dates.ts";
import type { Field } from "../rules/definition.ts";
import { useFormState } from "./form-state.ts";
import { maskKeystroke } from "../rules/mask.ts";
import { readPosted } from "../rules/posted.ts";
import { findStep, parseRules } from "../rules/rule-string.ts";
import { tidyText } from "../rules/tidy.ts";
import { isEmpty } from "../rules/values.ts";

interface LiveField {
  value: unknown;
  setValue(value: unknown): void;
  /** The names of files that were chosen before Back or a reload, which no page can choose again. */
  lostFiles: string[];
  /** The errors that are visible now, by the field's timing. */
  errors: string[];
  /** For the element around the field's controls. */
  wrapper: {
    ref: RefObject<HTMLDivElement | null>;
    onChange(event: ChangeEvent): void;
    onBlur(event: FocusEvent): void;
  };
}

const TYPED = "input:is([type=text], [type=email], [type=tel])";

/** A message that appears in the middle of a click moves the page, and the click misses its target. */
function afterAnyClick(run: () => void): void {
  if (document.querySelector(":active")) addEventListener("mouseup", () => setTimeout(run), { once: true });
  else run();
}

/**
 * The controls are uncontrolled, and each answer is read from the DOM. That way nothing typed,
 * ticked or chosen before hydration is lost.
 */
export function useField(field: Field, name: string): LiveField {
  const form = useFormState();
  const { ready, errors, refusals, submitCount, refills, conventions } = form;
  const ref = useRef<HTMLDivElement>(null);
  const timing = field.timing ?? form.timing;
  const [revealed, setRevealed] = useState(false);
  const [lostFiles, setLostFiles] = useState<string[]>([]);
  // A row added after a failed attempt starts without errors.
  const [attemptsAtStart] = useState(submitCount);

  function read(): ReturnType<typeof readPosted> {
    return readPosted(field, name, new FormData(ref.current?.closest("form") ?? undefined));
  }

  function write(answer: unknown): void {
    const texts = [answer ?? []].flat().map(String);
    for (const control of ref.current?.querySelectorAll<HTMLInputElement>("[name]") ?? []) {
      if (/checkbox|radio/.test(control.type)) control.checked = texts.includes(control.value);
      else control.value = texts[0] ?? "";
    }
  }

  function tidy(): void {
    const input = ref.current?.querySelector<HTMLInputElement>(TYPED);
    // "5 de marzo" would become 03/05, which its writer reads as the 3rd of May.
    if (!input || (findStep(parseRules(field.validation), "date") && mayBeSwapped(conventions))) return;
    input.value = tidyText(field, input.value, conventions);
    form.setValue(name, input.value);
  }

  function setValue(value: unknown): void {
    form.setValue(name, value);
    form.forget(name);
    if (timing === "value" || (field.type === "file" && !isEmpty(value))) setRevealed(true);
  }

  const adopt = useEffectEvent(() => {
    // Until the first refill, the controls may hold more than the form knows: what was entered before hydration.
    const answer = form.getValues(name);
    if (field.type === "file") setLostFiles([answer].flat().filter((file) => typeof file === "string"));
    else if (refills > 0) write(answer);
    const value = read();
    if (isEmpty(value)) form.setValue(name, value);
    else setValue(value);
    if (!ref.current?.matches(":focus-within")) tidy();
  });
  // oxlint-disable-next-line react/set-state-in-effect -- what the controls hold is known only now
  useEffect(() => adopt(), [refills]);

  function onChange({ target, nativeEvent }: ChangeEvent): void {
    const input = target as HTMLInputElement;
    const isKeystroke = (nativeEvent as InputEvent).inputType === "insertText";
    // Masks only while typing at the end of the text, where rewriting it does not move the caret.
    if (field.masks && isKeystroke && input.selectionStart === input.value.length)
      input.value = maskKeystroke(field.masks, input.value, conventions.region);
    if (field.type !== "file") setValue(read());
    // Autofill changes fields that the visitor is not in, and so will never leave.
    if (input !== document.activeElement) tidy();
  }

  function onBlur({ currentTarget, relatedTarget }: FocusEvent): void {
    // Leaving for another window, such as the file picker, is not leaving the field.
    if (currentTarget.contains(relatedTarget) || !document.hasFocus()) return;
    tidy();
    if (timing !== "submit") afterAnyClick(() => setRevealed(true));
  }

  const isVisible = revealed || (timing === "live" && ready) || submitCount > attemptsAtStart;
  return {
    value: form.getValues(name),
    setValue,
    lostFiles,
    errors: refusals[name] ?? ((isVisible && errors[name]) || []),
    wrapper: { ref, onChange, onBlur },
  };
}
