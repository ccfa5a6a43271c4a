import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { formatDay, readingsOf } from "../rules/dates.ts";
import type { Field } from "../rules/definition.ts";
import { useFormState } from "./form-state.ts";
import { findStep, isNumeric, parseRules } from "../rules/rule-string.ts";
import { toNumber } from "../rules/values.ts";
import { tidyText } from "../rules/tidy.ts";

export interface ControlProps {
  field: Field;
  value: unknown;
  setValue(value: unknown): void;
  attributes: {
    id: string;
    name: string;
    "aria-describedby": string | undefined;
    "aria-invalid": true | undefined;
    "aria-required": true | undefined;
  };
}

/** The value that the control was first rendered with. Later ones come from the control itself. */
const useFirst = (value: unknown): string[] => useState(() => [value ?? ""].flat().map(String))[0];

/** Says which day was understood, when the visitor may have meant another. */
function DateReading({ text }: { text: string }): ReactNode {
  const { conventions } = useFormState();
  const [day, other] = readingsOf(text.trim(), conventions);
  return (
    <p className="form__reading" aria-live="polite">
      {day && other && conventions.t("dateReadAs", { day: formatDay(day, "YYYY-MM-DD") })}
    </p>
  );
}

export function TextControl({ field, value, attributes }: ControlProps): ReactNode {
  const [defaultValue] = useFirst(value);
  const { type, masks, autocomplete } = field;
  if (type === "textarea")
    return <textarea {...attributes} rows={5} autoComplete={autocomplete} defaultValue={defaultValue} />;

  const date = findStep(parseRules(field.validation), "date");
  const isNumber = isNumeric(field);
  const isDigits = type === "text" && masks?.every((mask) => !/[a-z]/i.test(mask));
  return (
    <>
      <input
        {...attributes}
        type={type === "email" || type === "tel" ? type : "text"}
        className={masks || isNumber || date ? "form__short" : undefined}
        inputMode={type === "url" ? type : isNumber ? "decimal" : isDigits ? "numeric" : undefined}
        autoComplete={autocomplete}
        spellCheck={false}
        defaultValue={defaultValue}
      />
      {date?.args.length === 0 && <DateReading text={String(value ?? "")} />}
    </>
  );
}

/** The empty first option means that nothing is chosen for the visitor. */
export function SelectControl({ field, value, attributes }: ControlProps): ReactNode {
  const [defaultValue] = useFirst(value);
  const { t } = useFormState().conventions;
  return (
    <select {...attributes} autoComplete={field.autocomplete} defaultValue={defaultValue}>
      <option value="">{t("choose")}</option>
      {field.options?.map((option) => (
        // Without a value, an option posts its text, which a browser may have translated.
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons or checkboxes, each inside a label that is large enough to hit. */
export function ChoiceControl({ field, value, attributes }: ControlProps): ReactNode {
  const chosen = useFirst(value);
  const { type, options, label, help = "" } = field;
  const choices = options ?? [type === "consent" ? help : label];
  return (
    <div className="form__choices">
      {choices.map((choice, index) => {
        const posted = options || type === "consent" ? choice : "yes";
        return (
          <label key={choice} className="form__choice">
            <input
              {...(options ? { name: attributes.name, id: index === 0 ? attributes.id : undefined } : attributes)}
              type={type === "radio" ? type : "checkbox"}
              value={posted}
              defaultChecked={chosen.includes(posted)}
            />
            <span>{choice}</span>
          </label>
        );
      })}
    </div>
  );
}

/** The box holds the answer, so the slider works without dragging and without JavaScript. */
export function SliderControl({ field, value, attributes }: ControlProps): ReactNode {
  const [defaultValue] = useFirst(value);
  const { ready, conventions } = useFormState();
  const { t } = conventions;
  const box = useRef<HTMLInputElement>(null);
  const { minimum = 0, limit = 100, step = 1 } = field;
  const typed = value ? toNumber(tidyText(field, String(value), conventions)) : NaN;

  function slide({ target }: ChangeEvent<HTMLInputElement>): void {
    if (box.current) box.current.value = target.value;
  }

  return (
    <div className="form__slider">
      <input {...attributes} ref={box} type="text" inputMode="decimal" autoComplete="off" defaultValue={defaultValue} />
      <div inert={!ready}>
        <input
          type="range"
          aria-label={t("slider", { label: field.label })}
          min={minimum}
          max={limit}
          step={step}
          value={Number.isNaN(typed) ? minimum : typed}
          onChange={slide}
        />
        <span aria-hidden>{minimum.toLocaleString(t.tag)}</span>
        <span aria-hidden>{limit.toLocaleString(t.tag)}</span>
      </div>
    </div>
  );
}
