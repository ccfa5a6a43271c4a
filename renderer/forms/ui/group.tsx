import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { inSentence } from "../rules/check-field.ts";
import { type Answers, type Field, rowBounds, rowLabel } from "../rules/definition.ts";
import { firstRow } from "../rules/first-answers.ts";
import { fieldId, useFormState } from "./form-state.ts";
import { CONTROLS } from "../rules/posted.ts";
import { Messages, Question } from "./question.tsx";

/** Rows of fields. Until hydration its buttons post the form, and the backend adds or removes the row. */
export function Group({ field }: { field: Field }): ReactNode {
  const { id: formId, ready, errors, refusals, forget, focus, getValues, setValue, submitCount } = useFormState();
  const { name, label, help, fields = [] } = field;
  const answers = (): Answers[] => getValues(name) as Answers[];
  // A row keeps its key, and so its controls, when one above it is removed.
  const [rows, setRows] = useState(() => [...answers().keys()]);
  const element = useRef<HTMLDivElement>(null);
  const { minimum, limit } = rowBounds(field);
  const id = fieldId(formId, name);
  const buttonType = ready ? "button" : "submit";

  function change(keys: number[], values: Answers[], toFocus: string): void {
    flushSync(() => {
      setValue(name, values);
      setRows(keys);
      forget(name);
    });
    element.current?.querySelector<HTMLElement>(toFocus)?.focus();
  }

  const add = (): void =>
    change([...rows, Math.max(0, ...rows) + 1], [...answers(), firstRow(field)], ".form__row:last-of-type");
  const remove = (index: number): void => change(rows.toSpliced(index, 1), answers().toSpliced(index, 1), ".form__add");

  return (
    <div className="form__group" id={id} ref={element} tabIndex={-1}>
      {help && <p className="form__label">{help}</p>}
      <Messages id={id} errors={refusals[name] ?? ((submitCount > 0 && errors[name]) || [])} />
      {rows.map((row, index) => (
        <fieldset key={row} className="form__row" tabIndex={-1} autoFocus={focus === `${name}.${index}`}>
          <legend>{rowLabel(field, index)}</legend>
          <input type="hidden" name={CONTROLS.row} value={name} />
          {fields.map((child) => (
            <Question key={child.name} field={child} name={`${name}.${index}.${child.name}`} />
          ))}
          {rows.length > minimum && (
            <button
              type={buttonType}
              className="form__remove"
              name={CONTROLS.remove}
              value={`${name}.${index}`}
              onClick={() => remove(index)}
            >
              Remove {inSentence(rowLabel(field, index))}
            </button>
          )}
        </fieldset>
      ))}
      {rows.length < limit && (
        <button
          type={buttonType}
          className="button button--secondary form__add"
          name={CONTROLS.add}
          value={name}
          autoFocus={focus === name}
          onClick={add}
        >
          Add {rows.length > 0 && "another "}
          {inSentence(label)}
        </button>
      )}
    </div>
  );
}
