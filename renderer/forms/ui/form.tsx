import { type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import { useForm } from "react-hook-form";
import { checkSubmission } from "../rules/check-submission.ts";
import type { Answers } from "../rules/definition.ts";
import { answersInAddress, firstAnswers } from "../rules/first-answers.ts";
import { ErrorSummary } from "./error-summary.tsx";
import { type FormProps, type FormState, FormStateContext } from "./form-state.ts";
import { Group } from "./group.tsx";
import { CONTROLS } from "../rules/posted.ts";
import { Question } from "./question.tsx";
import { isSimulator } from "../rules/outcome.ts";
import { type Outcome, useSubmit } from "./use-submit.ts";

/** Where a plain post left the form. */
export interface Resumed extends Outcome, Partial<Pick<FormState, "kept" | "focus">> {
  answers?: Answers;
}

const noChanges = (): (() => void) => () => {};

function Thanks({ isSimulated }: { isSimulated: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.focus(), []);
  return (
    <div className="form__sent" ref={element} role="status" tabIndex={-1} autoFocus>
      <strong>Thank you.</strong>{" "}
      {isSimulated ? "This is the simulator, so nothing was sent." : "We have your answers."}
    </div>
  );
}

export function ResumedForm({ resumed, ...props }: FormProps & { resumed: Resumed }): ReactNode {
  const { id, definition, page, backend, captcha } = props;
  const { fields, timing = "blur", thankYouPath } = definition;
  const { formState, getValues, handleSubmit, setValue, watch } = useForm<Answers>({
    defaultValues: resumed.answers ?? firstAnswers(fields, props.preset),
  });
  const { isSubmitting, submitCount } = formState;
  // Every field is checked on every change, because a rule may read another field.
  // oxlint-disable-next-line react/incompatible-library -- nothing here is memoised
  const errors = checkSubmission(definition, watch()).inputErrors;
  const ready = useSyncExternalStore(
    noChanges,
    () => true,
    () => false,
  );
  const { sent, failure, onFocus, onSubmit, ...attempt } = useSubmit(props, handleSubmit, resumed);
  const { kept = {}, focus } = resumed;
  const lateAnswers = answersInAddress(fields, globalThis.location?.search ?? "");
  const state: FormState = {
    lateAnswers,
    id,
    timing,
    ready,
    errors,
    kept,
    focus,
    getValues,
    setValue,
    submitCount,
    ...attempt,
  };
  const button = fields.find(({ type }) => type === "button");

  return (
    <form
      id={id}
      className="form"
      aria-label={definition.title}
      method="post"
      action={`${backend.url}/form`}
      encType="multipart/form-data"
      noValidate
      onFocus={onFocus}
      onSubmit={onSubmit}
    >
      {/* Enter presses a form's first submit button, which must not be one that removes a row. */}
      <button className="visually-hidden" tabIndex={-1} aria-hidden />
      <input type="hidden" name={CONTROLS.form} value={definition.id} />
      <input type="hidden" name={CONTROLS.page} value={page} />
      <input type="hidden" name={CONTROLS.element} value={id} />
      <label hidden>
        Leave this empty
        <input name={CONTROLS.honeypot} autoComplete="off" />
      </label>
      {failure && <ErrorSummary formId={id} fields={fields} failure={failure} />}
      {/* While the thank-you page loads, the page keeps its shape. */}
      <div className="form__fields" hidden={sent && !thankYouPath} inert={sent}>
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
        <Thanks isSimulated={isSimulator(page)} />
      ) : (
        <div className="form__send">
          <button className="button" aria-disabled={isSubmitting || undefined}>
            {button?.label ?? "Send"}
          </button>
          <span role="status">{typeof attempt.upload === "number" && "Sending…"}</span>
          {button?.help && <p className="form__help">{button.help}</p>}
        </div>
      )}
    </form>
  );
}

/** A whole form. It posts as plain HTML until it is hydrated. */
export const Form = (props: FormProps): ReactNode => <ResumedForm {...props} resumed={{}} />;
