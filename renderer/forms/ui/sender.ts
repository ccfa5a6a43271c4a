import type { ClientError } from "../../browser/graphql/errors.ts";
import { createHttpLink } from "../../browser/graphql/http-link.ts";
import type { Entry } from "../rules/check-submission.ts";
import type { FormTranslator } from "../rules/conventions.ts";
import type { Answers, InputErrors } from "../rules/definition.ts";
import { refusal } from "../rules/outcome.ts";
import { CONTROLS, shownFields } from "../rules/posted.ts";
import { type SubmissionInput, type SubmissionResult, SUBMIT_FORM } from "../rules/submission.ts";
import type { Captcha } from "./captcha.ts";
import type { FormProps } from "./form-state.ts";
import { sourceOf } from "./source.ts";
import { submissionKey } from "./submission-key.ts";

interface Attempt {
  answers: Answers;
  entries: Entry[];
  signal: AbortSignal;
  /** False once the visitor has edited the form again. */
  isUnchanged(): boolean;
  onUploadProgress(fraction: number): void;
}

export type Send = (attempt: Attempt) => Promise<SubmissionResult>;

const logFailure = (error: Error): undefined => void console.error(error.message);

/** A browser will not read a file that was saved again or moved after it was chosen, so no retry could send it. */
async function findStaleFiles(entries: Entry[], t: FormTranslator): Promise<InputErrors> {
  const errors: InputErrors = {};
  for (const { name, files } of entries) {
    for (const file of files) {
      const message = t("fileChanged", { file: file.name });
      const read = file.slice(0, 1).arrayBuffer();
      await read.catch(() => (errors[name] ??= []).push(message));
    }
  }
  return errors;
}

/** This module, and with it the GraphQL client and the captcha, is loaded when a form is first used. */
export function createSender(form: HTMLFormElement, settings: FormProps, t: FormTranslator): Send {
  const { definition, page, lang } = settings;
  const request = createHttpLink(settings.backend);
  const key = submissionKey(definition.id);

  /** If the captcha fails, the form is still sent. The backend then marks it as possible spam. */
  async function loadCaptcha(): Promise<Captcha | undefined> {
    const { captcha } = settings;
    const container = form.querySelector<HTMLElement>(".form__captcha");
    if (!captcha || !container) return undefined;
    return import("./captcha.ts").then(({ startCaptcha }) => startCaptcha(captcha, container)).catch(logFailure);
  }

  let loading = loadCaptcha();
  let needsReminder = settings.captcha?.version === 2;

  return async ({ answers, entries, signal, isUnchanged, onUploadProgress }) => {
    const inputErrors = await findStaleFiles(entries, t);
    if (Object.keys(inputErrors).length > 0) return { ...refusal(), inputErrors };
    const captcha = (await loading) ?? (await (loading = loadCaptcha()));
    const token = await captcha?.token().catch(logFailure);
    if (captcha && !token && needsReminder) {
      needsReminder = false;
      return refusal(t("tickCaptcha"));
    }
    const input: SubmissionInput = {
      formId: definition.id,
      key: key.current(),
      answers,
      captchaToken: token ?? null,
      honeypot: String(new FormData(form).get(CONTROLS.honeypot)),
      lang,
      source: sourceOf(page),
      shown: shownFields(entries),
    };
    try {
      const operation = { ...SUBMIT_FORM, variables: { input }, signal, onUploadProgress };
      const { submitForm: result } = await request<{ submitForm: SubmissionResult }>("mutation", operation);
      // A visitor who left or edited meanwhile sees no thanks, and may send the same answers again.
      if (result.id !== null && form.isConnected && isUnchanged()) key.spend();
      const isOnPage = (name: string): boolean => name in answers || entries.some((entry) => entry.name === name);
      if (!Object.keys(result.inputErrors).every(isOnPage)) return refusal(t("outdated"));
      // These answers passed here, so the backend knows other options than this page offers.
      const hasOtherOptions = Object.values(result.inputErrors).flat().includes(t("invalid"));
      return hasOtherOptions ? { ...result, formErrors: [...result.formErrors, t("outdated")] } : result;
    } catch (error) {
      if (!signal.aborted) logFailure(error as Error);
      // The server's errors about a request as a whole are in English.
      const reason = t.tag.startsWith("en") ? (error as Partial<ClientError>).graphQLErrors?.[0]?.message : undefined;
      return refusal(reason ?? t("noReply"), t("tryAgain"));
    } finally {
      captcha?.reset();
      // Resetting unticks the box, so the visitor is reminded once more.
      needsReminder ||= Boolean(token) && settings.captcha?.version === 2;
    }
  };
}
