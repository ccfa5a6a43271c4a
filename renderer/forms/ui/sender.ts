import type { BackendSettings } from "../../definition/config/backend.ts";
import type { ClientError } from "../../browser/graphql/errors.ts";
import { createHttpLink } from "../../browser/graphql/http-link.ts";
import type { Captcha, CaptchaSettings } from "./captcha.ts";
import type { Entry } from "../rules/check-submission.ts";
import type { Answers, InputErrors } from "../rules/definition.ts";
import { refusal, TRY_AGAIN } from "../rules/outcome.ts";
import { submissionKey } from "./submission-key.ts";
import { type SubmissionInput, type SubmissionResult, SUBMIT_FORM } from "../rules/submission.ts";

const UNTICKED = "Tick “I’m not a robot”, then send again. If you cannot, just send again.";
const NO_REPLY = "We could not reach our server.";
const OUTDATED = "This form has changed since you opened it. Copy any long answer, then reload the page.";

interface SenderSettings {
  formId: string;
  backend: BackendSettings;
  captcha: CaptchaSettings | undefined;
}

interface Attempt {
  answers: Answers;
  entries: Entry[];
  honeypot: string;
  onUploadProgress(fraction: number): void;
}

export type Send = (attempt: Attempt) => Promise<SubmissionResult>;

const logFailure = (error: Error): undefined => void console.error(error.message);

/** A browser will not read a file that was saved again or moved after it was chosen, so no retry could send it. */
async function findStaleFiles(entries: Entry[]): Promise<InputErrors> {
  const errors: InputErrors = {};
  for (const { name, files } of entries) {
    for (const file of files) {
      const message = `“${file.name}” has changed or moved since you chose it. Remove it and choose it again.`;
      const read = file.slice(0, 1).arrayBuffer();
      await read.catch(() => (errors[name] ??= []).push(message));
    }
  }
  return errors;
}

/** This module, and with it the GraphQL client and the captcha, is loaded when a form is first used. */
export function createSender(form: HTMLFormElement, settings: SenderSettings): Send {
  const request = createHttpLink(settings.backend);
  const key = submissionKey(settings.formId);

  /** Nobody is turned away because it failed: the backend decides what a submission without a token is worth. */
  async function loadCaptcha(): Promise<Captcha | undefined> {
    const { captcha } = settings;
    const container = form.querySelector<HTMLElement>(".form__captcha");
    if (!captcha || !container) return undefined;
    return import("./captcha.ts").then(({ startCaptcha }) => startCaptcha(captcha, container)).catch(logFailure);
  }

  let loading = loadCaptcha();
  let needsReminder = settings.captcha?.version === 2;

  return async ({ answers, entries, honeypot, onUploadProgress }) => {
    const inputErrors = await findStaleFiles(entries);
    if (Object.keys(inputErrors).length > 0) return { ...refusal(), inputErrors };
    const captcha = (await loading) ?? (await (loading = loadCaptcha()));
    const token = await captcha?.token().catch(logFailure);
    if (captcha && !token && needsReminder) {
      needsReminder = false;
      return refusal(UNTICKED);
    }
    const input: SubmissionInput = {
      formId: settings.formId,
      key: key.current(),
      answers,
      captchaToken: token ?? null,
      honeypot,
    };
    try {
      const operation = { ...SUBMIT_FORM, variables: { input }, onUploadProgress };
      const { submitForm: result } = await request<{ submitForm: SubmissionResult }>("mutation", operation);
      if (result.id !== null) key.spend();
      const isOnPage = (name: string): boolean => name in answers || entries.some((entry) => entry.name === name);
      return Object.keys(result.inputErrors).every(isOnPage) ? result : refusal(OUTDATED);
    } catch (error) {
      logFailure(error as Error);
      return refusal((error as Partial<ClientError>).graphQLErrors?.[0]?.message ?? NO_REPLY, TRY_AGAIN);
    } finally {
      captcha?.reset();
      // Resetting clears a tick, which then deserves a reminder of its own.
      needsReminder ||= Boolean(token) && settings.captcha?.version === 2;
    }
  };
}
