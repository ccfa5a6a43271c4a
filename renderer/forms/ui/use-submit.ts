import { type FocusEvent, type SubmitEvent, useRef, useState } from "react";
import type { UseFormHandleSubmit } from "react-hook-form";
import { checkSubmission } from "../rules/check-submission.ts";
import type { FormTranslator } from "../rules/conventions.ts";
import type { Answers } from "../rules/definition.ts";
import { refusal } from "../rules/outcome.ts";
import type { SubmissionResult } from "../rules/submission.ts";
import type { Failure, FormProps, FormState, Notice } from "./form-state.ts";
import { openThankYouPage, postPlainly } from "./navigate.ts";
import { useMissedReply } from "./use-missed-reply.ts";
import { sendsNothing, useSender } from "./use-sender.ts";

/** After this long without progress the visitor may send again. The request goes on, in case it is only slow. */
const STALL_MS = 20_000;

/** How often each form has been edited. A reply can come after Back has put a new component in the form's place. */
const edits = new Map<string, number>();

export interface Outcome {
  sent?: boolean | undefined;
  failure?: Failure | undefined;
}

interface Submitting
  extends Outcome, Pick<FormState, "refusals" | "forget" | "upload" | "submitCount" | "isSummarised"> {
  notice: Notice;
  /** While the thank-you page loads. */
  isLeaving: boolean;
  onEdit(): void;
  onFocus(event: FocusEvent<HTMLFormElement>): void;
  onSubmit(event: SubmitEvent<HTMLFormElement>): void;
}

interface Options {
  t: FormTranslator;
  handleSubmit: UseFormHandleSubmit<Answers>;
  start: Outcome;
  onSent(): void;
}

export function useSubmit(props: FormProps, { t, handleSubmit, start, onSent }: Options): Submitting {
  const { definition, page } = props;
  const [outcome, setOutcome] = useState(start);
  const [refusals, setRefusals] = useState(start.failure?.inputErrors ?? {});
  const [upload, setUpload] = useState<FormState["upload"]>();
  const [submitCount, setSubmitCount] = useState(0);
  const [isSummarised, setSummarised] = useState(false);
  const [notice, setNotice] = useState<Notice>();
  const isStalled = notice === "stalled";
  const [isLeaving, setLeaving] = useState(false);
  const sender = useSender(props, t);
  const [missed, setMissed] = useMissedReply(definition.id);
  const underWay = useRef<AbortController>(undefined);

  function fail(result: SubmissionResult): void {
    const isExplained = result.formErrors.length + Object.keys(result.inputErrors).length > 0;
    setUpload("failed");
    setRefusals(result.inputErrors);
    setOutcome({
      failure: navigator.onLine ? (isExplained ? result : refusal(t("noReply"), t("tryAgain"))) : refusal(t("offline")),
    });
  }

  function succeed(form: HTMLFormElement, isUnchanged: boolean): void {
    // The visitor must not be thanked for answers that were never sent.
    if (!isUnchanged) {
      setUpload(undefined);
      setMissed("changedMeanwhile");
      return setNotice("changedMeanwhile");
    }
    onSent();
    if (!form.isConnected) setMissed("sent");
    // Cleared, or the browser would fill the answers in again after Back.
    HTMLFormElement.prototype.reset.call(form);
    setUpload(1);
    setOutcome({ sent: true });
    if (sendsNothing(props)) return;
    window.dataLayer?.push({ event: "formSent", formId: definition.id });
    if (!definition.thankYouPath) return;
    setLeaving(true);
    void openThankYouPage(form, definition.thankYouPath).then(setLeaving);
  }

  async function attempt(form: HTMLFormElement, answers: Answers, signal: AbortSignal): Promise<void> {
    const { inputErrors, entries } = checkSubmission(definition, answers, t);
    setRefusals({});
    setNotice(undefined);
    if (Object.keys(inputErrors).length > 0) {
      setUpload(undefined);
      return setOutcome({ failure: { formErrors: [], inputErrors } });
    }

    let timer: ReturnType<typeof setTimeout> | undefined;
    function onUploadProgress(fraction: number): void {
      setUpload(fraction);
      setNotice(undefined);
      clearTimeout(timer);
      timer = setTimeout(() => signal.aborted || setNotice("stalled"), STALL_MS);
    }
    const editsSent = edits.get(definition.id);
    const isUnchanged = (): boolean => edits.get(definition.id) === editsSent;
    setMissed("stalled"); // In case the visitor leaves before the reply.
    onUploadProgress(0);
    // A script that held up the last attempt is not waited for again.
    const send = isStalled && !sender.isLoaded() ? undefined : await sender.load(form);
    if (signal.aborted) return;
    if (!send && !sendsNothing(props) && (await postPlainly(form, page, signal))) return setMissed(undefined);
    const result = await send?.({ answers, entries, signal, isUnchanged, onUploadProgress }).catch(console.error);
    clearTimeout(timer);
    if (signal.aborted) return;
    if (form.isConnected) setMissed(undefined);
    setNotice(undefined);
    if (result && result.id !== null) succeed(form, isUnchanged());
    else fail(result ?? refusal());
  }

  return {
    ...(missed === "sent" ? { sent: true } : outcome),
    refusals,
    upload: isStalled ? "failed" : upload,
    submitCount,
    isSummarised,
    notice: missed && missed !== "sent" ? missed : notice,
    isLeaving,
    forget(name) {
      // Rows have been renumbered, so a summary that names one would mislead.
      const namesRow = Object.keys(outcome.failure?.inputErrors ?? {}).some((key) => key.startsWith(`${name}.`));
      if (namesRow) setOutcome({});
      setRefusals((all) =>
        Object.fromEntries(Object.entries(all).filter(([key]) => !`${key}.`.startsWith(`${name}.`))),
      );
    },
    onEdit() {
      setSummarised(false);
      edits.set(definition.id, (edits.get(definition.id) ?? 0) + 1);
      // What became of an earlier visit's answers says nothing of these.
      if (submitCount === 0) setMissed(undefined);
      if (isStalled) underWay.current?.abort();
    },
    onFocus: ({ currentTarget }) => void sender.load(currentTarget),
    onSubmit(event) {
      event.preventDefault();
      if ((underWay.current && !isStalled) || outcome.sent) return;
      const form = event.currentTarget;
      setSubmitCount(submitCount + 1);
      setSummarised(true);
      underWay.current?.abort();
      const controller = (underWay.current = new AbortController());
      void handleSubmit((answers) => void attempt(form, answers, controller.signal).finally(release))();
      function release(): void {
        if (underWay.current === controller) underWay.current = undefined;
      }
    },
  };
}
