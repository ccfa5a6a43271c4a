import replies from "../../renderer/forms/messages/form-replies.messages.ts";
import messages from "../../renderer/forms/messages/form.messages.ts";
import { translatorOf } from "../../renderer/forms/messages/published-words.ts";
import { checkSubmission } from "../../renderer/forms/rules/check-submission.ts";
import type { FormDefinition } from "../../renderer/forms/rules/definition.ts";
import { answersInAddress } from "../../renderer/forms/rules/first-answers.ts";
import { isSimulator, refusal } from "../../renderer/forms/rules/outcome.ts";
import { CONTROLS } from "../../renderer/forms/rules/posted.ts";
import { PLAIN_KEY, type SubmissionInput, type SubmissionResult } from "../../renderer/forms/rules/submission.ts";
import { isEmpty } from "../../renderer/forms/rules/values.ts";
import type { Resumed } from "../../renderer/forms/ui/form.tsx";
import type { Handler } from "../handler.ts";
import { Drafts, redirect } from "./drafts.ts";
import { editRows, keepFiles, readPost, readRemoved, readShown, withRemoved } from "./read-post.ts";
import { queryOf, readSource } from "./read-source.ts";
import { respond, showForm, showMessage } from "./show-form.tsx";

export interface PlainPostOptions {
  loadForm(id: string, lang?: string): Promise<FormDefinition | undefined>;
  fetchPage(path: string): Promise<Response>;
  /** When it throws, the visitor gets the form back to try again; logging the cause is its own job. */
  submit(input: SubmissionInput, request: Request): Promise<SubmissionResult>;
  /** "" when the backend is on the site's own origin. */
  siteOrigin: string;
}

const FORM_ID = /^[\p{L}\p{N}_~-][\p{L}\p{M}\p{N}_~.-]*$/u;
const ELEMENT_ID = /^[\p{L}\p{M}\p{N}_-]{1,300}$/u;
/** No dot, backslash, escape of either, or second slash: it names a page of the site and nothing else. */
const PAGE_PATH = /^(?!.*%(?:2e|2f|5c))\/(?:[\p{L}\p{M}\p{N}_%~-]+(?:\/[\p{L}\p{M}\p{N}_%~-]+)*)?$/iu;
const WORD = /^[\w-]{1,40}$/;

const ifShaped = (value: unknown, shape: RegExp): string | undefined =>
  typeof value === "string" && value.length < 1000 && shape.test(value) ? value : undefined;

const STATUSES = { unreadable: 400, gone: 404, closed: 410 };

/** Answers forms that were posted as plain HTML: without JavaScript, or before it arrived. */
export function createPlainPost({ loadForm, fetchPage, submit, siteOrigin }: PlainPostOptions): Handler {
  const drafts = new Drafts();

  /** Whatever has become of the page, the visitor gets a reply. */
  const readPage = (path: string): Promise<string | undefined> =>
    fetchPage(path)
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined);

  async function say(topic: keyof typeof STATUSES, lang?: string | null, page?: string): Promise<Response> {
    const t = translatorOf(replies, undefined, lang);
    const link = topic === "closed" ? { href: siteOrigin + page, text: t("backToForm") } : undefined;
    const message = {
      status: STATUSES[topic],
      lang: t.tag,
      title: t(`${topic}Title`),
      advice: t(`${topic}Advice`),
      link,
    };
    return showMessage(message, page && (await readPage(page)), siteOrigin);
  }

  async function openDraft(query: URLSearchParams): Promise<Response> {
    const token = query.get("draft");
    if (!token) return redirect(`${siteOrigin}/`);
    const page = ifShaped(query.get("page"), PAGE_PATH) ?? "/";
    return drafts.open(token) ?? say("closed", query.get("lang"), page);
  }

  async function answerPost(request: Request, data: FormData): Promise<Response> {
    const control = (name: string, shape: RegExp): string | undefined => ifShaped(data.get(name), shape);
    const [formId, lang] = [control(CONTROLS.form, FORM_ID), control(CONTROLS.lang, WORD)];
    const definition = formId && (await loadForm(formId, lang));
    const page = control(CONTROLS.page, PAGE_PATH) ?? "/";
    if (!definition) return say("gone", lang, page);
    const t = translatorOf(messages, definition, lang);
    const source = readSource(request, data, page);
    const token = drafts.tokenFor(control(CONTROLS.draft, WORD));
    const draftAddress = `form?${new URLSearchParams({ draft: token, page, ...(lang && { lang }) })}`;

    const answers = readPost(definition.fields, data);
    // A static page could not fill these in without JavaScript.
    for (const [name, answer] of Object.entries(answersInAddress(definition.fields, queryOf(request))))
      if (isEmpty(answers[name])) answers[name] = answer;
    const removed = readRemoved(checkSubmission(definition, answers, t).entries, data);
    const shown = readShown(data);
    const shownRemoved = shown.filter((field) => removed.some(([name]) => name === field.name));
    const focus = editRows(definition.fields, answers, data);
    const { inputErrors, entries } = checkSubmission(definition, answers, t);

    async function show(status: number, resumed: Resumed): Promise<Response> {
      const carried: [string, string][] = [
        [CONTROLS.draft, token],
        [CONTROLS.source, JSON.stringify(source)],
        [CONTROLS.shown, shownRemoved.length > 0 ? JSON.stringify(shownRemoved) : ""],
        ...removed.filter((pair): pair is [string, string] => typeof pair[1] === "string"),
      ];
      const reply = showForm({
        status,
        siteOrigin,
        html: await readPage(page),
        id: control(CONTROLS.element, ELEMENT_ID) ?? "formulate",
        definition: definition as FormDefinition,
        page,
        lang,
        backend: { url: "." },
        resumed: resumed.sent ? resumed : { answers, carried, kept: await keepFiles(entries), ...resumed },
      });
      // Only a browser has a Back button. A program gets its answer at once.
      const isBrowser = request.headers.get("accept")?.includes("text/html");
      return isBrowser && drafts.hold(token, reply) ? redirect(draftAddress) : respond(reply);
    }

    if (focus) return show(200, { focus });
    if (Object.keys(inputErrors).length > 0) return show(422, { failure: { formErrors: [], inputErrors } });
    if (isSimulator(page)) return show(200, { sent: true });

    const honeypot = String(data.get(CONTROLS.honeypot) ?? "");
    const input = { formId: definition.id, key: PLAIN_KEY, captchaToken: null, honeypot, lang, source, shown };
    const result = await submit({ ...input, answers: withRemoved(answers, removed) }, request).catch(() => undefined);
    if (!result) return show(503, { failure: refusal(t("tryAgain")) });
    if (result.id === null) return show(422, { failure: result });
    if (!definition.thankYouPath) return show(200, { sent: true });
    const thanks = siteOrigin + new URL(definition.thankYouPath, "http://site.invalid").pathname;
    // Going by way of the draft's address makes the browser drop its own copy of the answers.
    return redirect(drafts.close(token, thanks) ? draftAddress : thanks);
  }

  return async (request) => {
    const query = new URL(request.url).searchParams;
    if (request.method !== "POST") return openDraft(query);
    const data = await request.formData().catch(() => undefined);
    return data ? answerPost(request, data) : say("unreadable", query.get("lang"));
  };
}
