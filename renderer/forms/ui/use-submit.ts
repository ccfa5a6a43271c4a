import { type FocusEvent, type SubmitEvent, useRef, useState } from "react";
import type { UseFormHandleSubmit } from "react-hook-form";
import { checkSubmission } from "../rules/check-submission.ts";
import type { Answers } from "../rules/definition.ts";
import type { Failure, FormProps, FormState } from "./form-state.ts";
import { isSimulator, refusal, TRY_AGAIN } from "../rules/outcome.ts";
import { CONTROLS } from "../rules/posted.ts";
import type { Send } from "./sender.ts";
import type { SubmissionResult } from "../rules/submission.ts";

const OFFLINE = "You are offline. Your answers are still here. Send them again when you are back online.";

export interface Outcome {
  sent?: boolean | undefined;
  failure?: Failure | undefined;
}

interface Submitting extends Outcome, Pick<FormState, "refusals" | "forget" | "upload"> {
  onFocus(event: FocusEvent<HTMLFormElement>): void;
  onSubmit(event: SubmitEvent<HTMLFormElement>): Promise<void>;
}

function explain(result: SubmissionResult): Failure {
  if (!navigator.onLine) return refusal(OFFLINE);
  return result.formErrors.length + Object.keys(result.inputErrors).length > 0 ? result : refusal(TRY_AGAIN);
}

export function useSubmit(
  { definition, page, backend, captcha }: FormProps,
  handleSubmit: UseFormHandleSubmit<Answers>,
  start: Outcome,
): Submitting {
  const [outcome, setOutcome] = useState(start);
  const [refusals, setRefusals] = useState(start.failure?.inputErrors ?? {});
  const [upload, setUpload] = useState<FormState["upload"]>();
  const sender = useRef<Promise<Send | undefined>>(undefined);
  const isBusy = useRef(false);

  function loadSender(form: HTMLFormElement): Promise<Send | undefined> | undefined {
    // A browser remembers a failed import for good, so none is tried while offline.
    if (!navigator.onLine) return undefined;
    sender.current ??= (isSimulator(page) ? import("./faux-uploader.ts") : import("./sender.ts"))
      .then(({ createSender }) => createSender(form, { formId: definition.id, backend, captcha }))
      .catch(() => undefined);
    return sender.current;
  }

  async function attempt(form: HTMLFormElement, answers: Answers): Promise<void> {
    const { inputErrors, entries } = checkSubmission(definition, answers);
    setRefusals({});
    if (Object.keys(inputErrors).length > 0) return setOutcome({ failure: { formErrors: [], inputErrors } });

    setUpload(0);
    const send = await loadSender(form);
    // The sender's script is gone or blocked, but the form is still a plain form.
    if (!send && navigator.onLine) return HTMLFormElement.prototype.submit.call(form);
    const honeypot = String(new FormData(form).get(CONTROLS.honeypot));
    const sending = send?.({ answers, entries, honeypot, onUploadProgress: setUpload });
    const result = (await sending?.catch(console.error)) ?? refusal();
    if (result.id === null) {
      setUpload("failed");
      setRefusals(result.inputErrors);
      return setOutcome({ failure: explain(result) });
    }
    setUpload(1);
    setOutcome({ sent: true });
    // A visitor who has already left for another page is not pulled away from it.
    if (definition.thankYouPath && form.isConnected && !isSimulator(page)) location.assign(definition.thankYouPath);
  }

  return {
    sent: outcome.sent,
    failure: outcome.failure,
    refusals,
    upload,
    forget(name) {
      // Rows have been renumbered, so a summary that names one would mislead.
      const namesRow = Object.keys(outcome.failure?.inputErrors ?? {}).some((key) => key.startsWith(`${name}.`));
      if (namesRow) setOutcome({});
      setRefusals((all) =>
        Object.fromEntries(Object.entries(all).filter(([key]) => !`${key}.`.startsWith(`${name}.`))),
      );
    },
    onFocus: ({ currentTarget }) => void loadSender(currentTarget),
    async onSubmit(event) {
      event.preventDefault();
      if (isBusy.current || outcome.sent) return;
      const form = event.currentTarget;
      isBusy.current = true;
      await handleSubmit((answers) => attempt(form, answers))().finally(() => (isBusy.current = false));
    },
  };
}
