import type { ComponentType, ReactNode } from "react";
import { checkField, readAnswer } from "../rules/check-field.ts";
import { ChoiceControl, type ControlProps, SelectControl, SliderControl, TextControl } from "./controls.tsx";
import type { Field } from "../rules/definition.ts";
import { FileControl } from "./file-control.tsx";
import { fieldId, useFormState } from "./form-state.ts";
import { findStep, parseRules } from "../rules/rule-string.ts";
import { isEmpty } from "../rules/values.ts";
import { useField } from "./use-field.ts";

const CONTROL_OF: Partial<Record<Field["type"], ComponentType<ControlProps>>> = {
  select: SelectControl,
  radio: ChoiceControl,
  checkbox: ChoiceControl,
  consent: ChoiceControl,
  slider: SliderControl,
  file: FileControl,
};

/**
 * The live region is always there, because one that arrives with its text is not announced.
 * It is off after an attempt to send, or each error would be said twice: by the summary, and by its field.
 */
export function Messages({ id, errors }: { id: string; errors: string[] }): ReactNode {
  const { conventions, isSummarised } = useFormState();
  return (
    <div id={`${id}-errors`} aria-live={isSummarised ? "off" : "polite"}>
      {[...new Set(errors)].map((message) => (
        <p key={message} className="form__error">
          <span className="visually-hidden">{conventions.t("error")}</span>
          {message}
        </p>
      ))}
    </div>
  );
}

/** One field: its label, hint, errors and control. `name` is its full name. */
export function Question({ field, name }: { field: Field; name: string }): ReactNode {
  const { id: formId, conventions } = useFormState();
  const id = fieldId(formId, name);
  const { value, setValue, lostFiles, errors, wrapper } = useField(field, name);
  if (field.type === "hidden")
    return (
      <div hidden {...wrapper}>
        <input type="hidden" name={name} value={String(value ?? "")} />
      </div>
    );
  const Control = CONTROL_OF[field.type] ?? TextControl;

  const isRequired =
    checkField(field, readAnswer(field, null, conventions), { ...conventions, fields: [], siblings: {} }).length > 0;
  const isOptional = !isRequired && !findStep(parseRules(field.validation), "requiredIf");
  const isInvalid = errors.length > 0;
  const isSet = field.type === "consent" || (Control === ChoiceControl && !!field.options);
  const help = field.type !== "consent" && field.help;
  const isLost = lostFiles.length > 0 && isEmpty(value);
  const describedBy =
    [help && `${id}-help`, isLost && `${id}-lost`, isInvalid && `${id}-errors`].filter(Boolean).join(" ") || undefined;

  const title = (
    <>
      {field.label}
      {isOptional && <span className="form__optional">{` ${conventions.t("optional")}`}</span>}
    </>
  );
  const body = (
    <>
      {help && (
        <p className="form__help" id={`${id}-help`}>
          {help}
        </p>
      )}
      {isLost && (
        <p className="form__notice" id={`${id}-lost`} role="alert">
          {conventions.t("filesLost", { files: lostFiles })}
        </p>
      )}
      <Messages id={id} errors={errors} />
      <Control
        field={field}
        value={value}
        setValue={setValue}
        attributes={{
          id,
          name,
          "aria-describedby": describedBy,
          "aria-invalid": isInvalid || undefined,
          "aria-required": isRequired || undefined,
        }}
      />
    </>
  );

  return (
    <div className="form__field" data-type={field.type} data-invalid={isInvalid || undefined} {...wrapper}>
      {isSet ? (
        <fieldset aria-describedby={describedBy}>
          <legend className="form__label">{title}</legend>
          {body}
        </fieldset>
      ) : (
        <>
          {field.type !== "checkbox" && (
            <label className="form__label" htmlFor={id}>
              {title}
            </label>
          )}
          {body}
        </>
      )}
    </div>
  );
}
