import { checkSubmission } from "../../../renderer/forms/rules/check-submission.ts";
import { refusal, TRY_AGAIN } from "../../../renderer/forms/rules/outcome.ts";
import type { SubmissionInput, SubmissionResult } from "../../../renderer/forms/rules/submission.ts";
import type { Submission, Submissions } from "../database/submissions.ts";
import { LIMITS } from "../limits.ts";
import { describeFailure, type Log } from "../log.ts";
import { RateLimit, tryAgainIn } from "../rate-limit.ts";
import type { Settings } from "../settings.ts";
import { asShown } from "./as-shown.ts";
import type { CheckCaptcha } from "./captcha.ts";
import type { LoadForm } from "./published-forms.ts";
import { recordOf } from "./record.ts";

export type Submit = (input: SubmissionInput, address: string) => Promise<SubmissionResult>;

interface Options {
  settings: Settings;
  submissions: Submissions;
  loadForm: LoadForm;
  checkCaptcha: CheckCaptcha | undefined;
  onStored(submission: Submission): void;
  log: Log;
  now: () => number;
}

const stored = (id: string): SubmissionResult => ({ id, formErrors: [], inputErrors: {} });

/** Goes by each list's length, because a multipart `map` can make a list of billions from a few bytes. */
function hasTooManyValues(answers: object): boolean {
  const pending = [answers];
  let count = 0;
  for (const value of pending) {
    count += Array.isArray(value) ? value.length : Object.keys(value).length;
    if (count > LIMITS.answerValues) return true;
    for (const item of Object.values(value))
      if (item && typeof item === "object" && !(item instanceof Blob)) pending.push(item);
  }
  return false;
}

/** The one way in, for GraphQL and for posts without JavaScript alike. */
export function createSubmit({ settings, submissions, loadForm, checkCaptcha, onStored, log, now }: Options): Submit {
  const rate = new RateLimit(settings.SITE_RATE_SUBMISSIONS, 60_000, now);

  async function accept(input: SubmissionInput): Promise<SubmissionResult> {
    const { formId, key, answers, captchaToken, honeypot, lang } = input;
    if (!key || key.length > LIMITS.keyLength) return refusal(`The key must have 1 to ${LIMITS.keyLength} characters.`);
    if (typeof answers !== "object" || !answers || Array.isArray(answers))
      return refusal("The answers must be an object.");
    if (hasTooManyValues(answers)) return refusal(`A form takes at most ${LIMITS.answerValues} answers.`);
    const form = await loadForm(formId, lang ?? undefined);
    if (!form) return refusal("This form is no longer available. Please reload the page, or contact us another way.");
    const { inputErrors, entries } = checkSubmission(form, answers);
    if (Object.keys(inputErrors).length > 0) return { id: null, formErrors: [], inputErrors };

    const record = await recordOf(form, input, asShown(form, input, entries), new Date(now()).toISOString());
    // Before the captcha, because a retry may carry a token that the first try used up.
    const earlier = await submissions.idOf(record.fingerprint);
    if (earlier) return stored(earlier);
    const verdict = (await checkCaptcha?.(captchaToken)) ?? null;
    if (verdict === "refused") return refusal("We could not confirm that you are not a robot. Please try again.");

    // Autofill fills honeypots too, so a filled one is a doubt for staff to settle, never a reason to discard.
    const submission = { ...record.submission, doubt: honeypot?.trim() ? ("HONEYPOT" as const) : verdict };
    const id = await submissions.add({ ...record, submission }, Boolean(settings.SITE_SMTP_URL));
    if (id === submission.id) onStored(submission);
    return stored(id);
  }

  return async (input, address) => {
    const wait = rate.take(address);
    if (wait) return refusal(`Too many forms have been sent from your network. ${tryAgainIn(wait)}`);
    try {
      return await accept(input);
    } catch (error) {
      log(`Could not store a submission (${describeFailure(error)}).`);
      return refusal(`We could not save that just now. ${TRY_AGAIN}`);
    }
  };
}
