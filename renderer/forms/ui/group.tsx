import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { type Answers, type Field, rowBounds, rowLabel } from "../rules/definition.ts";
import { firstRow } from "../rules/first-answers.ts";
import { fieldId, useFormState } from "./form-state.ts";
import { CONTROLS } from "../rules/posted.ts";
import { inSentence } from "../rules/values.ts";
import { Messages, Question } from "./question.tsx";

const without = <T,>(list: T[], index: number): T[] => list.filter((_, at) => at !== index);

/** Rows of fields. Until hydration its buttons post the form, and the backend adds or removes the row. */
export function Group({ field }: { field: Field }): ReactNode {
  const form = useFormState();
  const { id: formId, ready, errors, refusals, focus, submitCount, refills } = form;
  const { t } = form.conventions;
  const { name, label, help, fields = [] } = field;
  const answers = (): Answers[] => form.getValues(name) as Answers[];
  // A row keeps its key, and so its controls, when one above it is removed.
  const [rows, setRows] = useState(() => [...answers().keys()]);
  const [refillsSeen, setRefillsSeen] = useState(refills);
  if (refills !== refillsSeen) {
    setRefillsSeen(refills);
    setRows([...answers().keys()]);
  }
  const element = useRef<HTMLDivElement>(null);
  const { minimum, limit } = rowBounds(field);
  const id = fieldId(formId, name);
  const buttonType = ready ? "button" : "submit";

  function change(keys: number[], values: Answers[], toFocus: string): void {
    flushSync(() => {
      form.onEdit();
      form.setValue(name, values);
      setRows(keys);
      form.forget(name);
    });
    element.current?.querySelector<HTMLElement>(toFocus)?.focus();
  }

  const add = (): void =>
    change([...rows, Math.max(0, ...rows) + 1], [...answers(), firstRow(field)], ".form__row:last-of-type");
  const remove = (index: number): void => change(without(rows, index), without(answers(), index), ".form__add");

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
              {t("removeRow", { name: inSentence(rowLabel(field, index)) })}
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
          {t(rows.length > 0 ? "addAnotherRow" : "addRow", { name: inSentence(label) })}
        </button>
      )}
    </div>
  );
}
