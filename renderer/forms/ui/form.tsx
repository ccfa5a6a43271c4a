import { type ReactNode, useSyncExternalStore } from "react";
import { useMessages } from "../../page/use-messages.ts";
import messages from "../messages/form.messages.ts";
import { checkSubmission } from "../rules/check-submission.ts";
import { conventionsOf } from "../rules/conventions.ts";
import type { Answers } from "../rules/definition.ts";
import { firstAnswers } from "../rules/first-answers.ts";
import { isSimulator } from "../rules/outcome.ts";
import { CONTROLS, shownFields } from "../rules/posted.ts";
import { ErrorSummary } from "./error-summary.tsx";
import { type FormProps, type FormState, FormStateContext } from "./form-state.ts";
import { Group } from "./group.tsx";
import { Question } from "./question.tsx";
import { SendButton, Thanks } from "./sending.tsx";
import { useAnswers } from "./use-answers.ts";
import { useDraft } from "./use-draft.ts";
import { type Outcome, useSubmit } from "./use-submit.ts";

/** Where a plain post left the form. */
export interface Resumed extends Outcome, Partial<Pick<FormState, "kept" | "focus">> {
  answers?: Answers;
  /** Names and values that the next post must bring again. */
  carried?: [string, string][];
}

const noChanges = (): (() => void) => () => {};

export function ResumedForm({ resumed, ...props }: FormProps & { resumed: Resumed }): ReactNode {
  const { id, definition, page, lang, isPreview, backend, captcha } = props;
  const { fields, timing = "blur" } = definition;
  const { kept = {}, focus, carried = [] } = resumed;
  const t = useMessages(messages);
  const { getValues, handleSubmit, setValue } = useAnswers(resumed.answers ?? firstAnswers(fields, props.preset));
  const answers = getValues();
  const ready = useSyncExternalStore(
    noChanges,
    () => true,
    () => false,
  );
  const draft = useDraft(definition, answers, setValue);
  const submitting = useSubmit(props, { t, handleSubmit, start: resumed, onSent: draft.discard });
  const { sent, failure, refusals, forget, upload, submitCount, isSummarised, notice, isLeaving } = submitting;

  function onEdit(): void {
    draft.onEdit();
    submitting.onEdit();
  }

  // Every field is checked on every change, because a rule may read another field.
  const { inputErrors, entries } = checkSubmission(definition, answers, t);
  const state: FormState = {
    id,
    timing,
    ready,
    conventions: conventionsOf(definition, t),
    errors: inputErrors,
    submitCount,
    isSummarised,
    refills: draft.refills,
    refusals,
    upload,
    kept,
    focus,
    getValues,
    setValue,
    forget,
    onEdit,
  };
  const button = fields.find(({ type }) => type === "button");
  const controls = {
    [CONTROLS.form]: definition.id,
    [CONTROLS.page]: page,
    [CONTROLS.element]: id,
    [CONTROLS.lang]: lang,
    [CONTROLS.shown]: JSON.stringify(shownFields(entries)),
  };

  return (
    <form
      id={id}
      className="form"
      aria-label={definition.title}
      // Outside a dialog, this method sends nothing, even without JavaScript.
      method={isPreview ? "dialog" : "post"}
      // The backend may refuse a post without reading it, and then has only the address to tell it the language.
      action={`${backend.url}/form${lang && !lang.startsWith("en") ? `?lang=${lang}` : ""}`}
      encType="multipart/form-data"
      noValidate
      onChange={onEdit}
      onFocus={submitting.onFocus}
      onSubmit={submitting.onSubmit}
    >
      {/* Enter presses a form's first submit button, which must not be one that removes a row. */}
      <button className="visually-hidden" tabIndex={-1} aria-hidden />
      {[...Object.entries(controls), ...carried].map(
        ([name, value], index) => value && <input key={index} type="hidden" name={name} value={value} />,
      )}
      <label hidden>
        {t("honeypot")}
        <input name={CONTROLS.honeypot} autoComplete="off" />
      </label>
      {failure && <ErrorSummary formId={id} fields={fields} failure={failure} />}
      {/* While the thank-you page loads, the page keeps its shape. */}
      <div className="form__fields" hidden={sent && !isLeaving && !isSimulator(page)} inert={sent}>
        <FormStateContext value={state}>
          {fields.map((field) =>
            field.type === "group" ? (
              <Group key={field.name} field={field} />
            ) : (
              field !== button && <Question key={field.name} field={field} name={field.name} />
            ),
          )}
        </FormStateContext>

        {captcha && <div className="form__captcha" data-version={captcha.version} />}
      </div>
      {sent ? (
        <Thanks page={page} isPreview={isPreview} isAlone={!isLeaving} />
      ) : (
        <SendButton button={button} isSending={typeof upload === "number"} notice={notice} isPreview={isPreview} />
      )}
    </form>
  );
}

/** A whole form. It posts as plain HTML until it is hydrated. */
export const Form = (props: FormProps): ReactNode => <ResumedForm {...props} resumed={{}} />;
