import replies from "../../../renderer/forms/messages/form-replies.messages.ts";
import messages from "../../../renderer/forms/messages/form.messages.ts";
import { translatorOf } from "../../../renderer/forms/messages/published-words.ts";
import { checkSubmission } from "../../../renderer/forms/rules/check-submission.ts";
import type { FormDefinition } from "../../../renderer/forms/rules/definition.ts";
import { refusal } from "../../../renderer/forms/rules/outcome.ts";
import type { SubmissionInput, SubmissionResult } from "../../../renderer/forms/rules/submission.ts";
import type { StoredSubmission } from "../database/stored.ts";
import type { Submissions } from "../database/submissions.ts";
import { LIMITS } from "../limits.ts";
import { describeFailure, type Log } from "../log.ts";
import type { Outbox } from "../outbox/outbox.ts";
import { RateLimit } from "../rate-limit.ts";
import type { Settings } from "../settings.ts";
import { asShown } from "./as-shown.ts";
import type { CheckCaptcha } from "./captcha.ts";
import { isUid, type LoadForm } from "./published-forms.ts";
import { recordOf } from "./record.ts";

export type Submit = (input: SubmissionInput, address: string) => Promise<SubmissionResult>;

interface Options {
  settings: Settings;
  submissions: Submissions;
  outbox: Outbox;
  loadForm: LoadForm;
  /** The main one first. */
  langs: string[];
  checkCaptcha: CheckCaptcha | undefined;
  onStored(submission: StoredSubmission): void;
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

/** What only a program can get wrong, so it is not translated. */
function faultIn({ key, answers }: SubmissionInput): string | undefined {
  if (!key || key.length > LIMITS.keyLength) return `The key must have 1 to ${LIMITS.keyLength} characters.`;
  if (typeof answers !== "object" || !answers || Array.isArray(answers)) return "The answers must be an object.";
  return hasTooManyValues(answers) ? `A form takes at most ${LIMITS.answerValues} answers.` : undefined;
}

/** The one way in, for GraphQL and for posts without JavaScript alike. */
export function createSubmit(options: Options): Submit {
  const { settings, submissions, outbox, loadForm, langs, checkCaptcha, onStored, log, now } = options;
  const rate = new RateLimit(settings.SITE_RATE_SUBMISSIONS, 60_000, now);

  async function accept(form: FormDefinition, input: SubmissionInput): Promise<SubmissionResult> {
    const { answers, captchaToken, honeypot, lang } = input;
    const { inputErrors, entries } = checkSubmission(form, answers, translatorOf(messages, form, lang));
    if (Object.keys(inputErrors).length > 0) return { id: null, formErrors: [], inputErrors };

    const record = await recordOf(form, input, asShown(form, input, entries), new Date(now()).toISOString());
    // Before the captcha, because a retry may carry a token that the first try used up.
    const earlier = await submissions.idOfEarlierCopy(record);
    if (earlier) return stored(earlier);
    const verdict = (await checkCaptcha?.(captchaToken)) ?? null;
    if (verdict === "refused") return refusal(translatorOf(replies, form, lang)("robot"));

    // Autofill fills honeypots too, so a filled one is for staff to judge, never a reason to discard.
    const spamReason = honeypot?.trim() ? ("HONEYPOT" as const) : verdict;
    // Staff know a form by its title in the main language.
    const original = lang === langs[0] ? form : await loadForm(form.id).catch(() => undefined);
    const submission = { ...record.submission, spamReason, formTitle: (original ?? form).title };
    const id = await submissions.add({ ...record, submission }, outbox.plan(submission));
    const added = id === submission.id && (await submissions.get(id));
    if (added) onStored(added);
    return stored(id);
  }

  return async (input, address) => {
    const asked = input.lang?.toLowerCase();
    const lang = langs.find((id) => id === asked) ?? langs[0];
    const say = translatorOf(replies, undefined, lang);
    const wait = rate.take(address);
    if (wait) return refusal(`${say("tooMany")} ${say("tryAgainIn", { count: wait })}`);
    const fault = faultIn(input);
    if (fault) return refusal(fault);
    try {
      const form = await loadForm(input.formId, asked);
      // The site may have gained a locale since the backend was deployed.
      if (form) return await accept(form, { ...input, lang: asked && form.lang === asked ? asked : lang });
      if (isUid(input.formId)) log(`Refused a submission: the site has no /forms/${input.formId}.json.`);
      return refusal(say("gone"));
    } catch (error) {
      log(`Could not store a submission (${describeFailure(error)}).`);
      return refusal(`${say("notSaved")} ${translatorOf(messages, undefined, lang)("tryAgain")}`);
    }
  };
}
