import { LRUCache } from "lru-cache";
import { checkSubmission } from "../../renderer/forms/rules/check-submission.ts";
import type { FormDefinition } from "../../renderer/forms/rules/definition.ts";
import type { Resumed } from "../../renderer/forms/ui/form.tsx";
import { isSimulator, refusal, TRY_AGAIN } from "../../renderer/forms/rules/outcome.ts";
import { CONTROLS } from "../../renderer/forms/rules/posted.ts";
import type { SubmissionInput, SubmissionResult } from "../../renderer/forms/rules/submission.ts";
import type { Handler } from "../handler.ts";
import { digestOf, editRows, keepFiles, readPost } from "./read-post.ts";
import { showForm, showMessage } from "./show-form.tsx";

export interface PlainPostOptions {
  loadForm(id: string): Promise<FormDefinition | undefined>;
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
const HOUR_MS = 3_600_000;

/** Answers forms that were posted as plain HTML: without JavaScript, or before it arrived. */
export function createPlainPost({ loadForm, fetchPage, submit, siteOrigin }: PlainPostOptions): Handler {
  const recentKeys = new LRUCache<string, string>({ max: 10_000, ttl: HOUR_MS });

  /**
   * A static page cannot hold a unique key, so the answers and the day make one: a double post is stored once, even
   * across a restart, and the same request next week is a new one. Recent keys are remembered to bridge midnight.
   */
  function keyFor(digest: string): string {
    const key = recentKeys.get(digest) ?? `${digest.slice(0, 48)}-${Math.floor(Date.now() / (24 * HOUR_MS))}`;
    recentKeys.set(digest, key, { noUpdateTTL: true });
    return key;
  }

  async function readPage(path: string): Promise<string | undefined> {
    const response = await fetchPage(path);
    return response.ok ? response.text() : undefined;
  }

  return async (request) => {
    if (request.method !== "POST") {
      // Where a visitor lands who opens the address of a form that was shown again.
      return new Response(null, { status: 303, headers: { location: `${siteOrigin}/` } });
    }
    const data = await request.formData().catch(() => undefined);
    if (!data) return showMessage(400, "We could not read that form", "Please go back and send it again.");
    const control = (name: string, shape: RegExp): string | undefined => {
      const value = data.get(name);
      return typeof value === "string" && value.length < 1000 && shape.test(value) ? value : undefined;
    };
    const formId = control(CONTROLS.form, FORM_ID);
    const definition = formId && (await loadForm(formId));
    if (!definition) return showMessage(404, "That form is no longer here", "Please go back and reload the page.");

    const answers = readPost(definition.fields, data);
    const focus = editRows(definition.fields, answers, data);
    const { inputErrors, entries } = checkSubmission(definition, answers);
    const page = control(CONTROLS.page, PAGE_PATH) ?? "/";

    const show = async (status: number, resumed: Resumed): Promise<Response> =>
      showForm({
        status,
        siteOrigin,
        // Whatever has become of the page, the visitor gets the answers back.
        html: await readPage(page).catch(() => undefined),
        id: control(CONTROLS.element, ELEMENT_ID) ?? "formulate",
        definition,
        page,
        backend: { url: "." },
        resumed: resumed.sent ? resumed : { answers, kept: await keepFiles(entries), ...resumed },
      });

    if (focus) return show(200, { focus });
    if (Object.keys(inputErrors).length > 0) return show(422, { failure: { formErrors: [], inputErrors } });
    if (isSimulator(page)) return show(200, { sent: true });

    const key = keyFor(await digestOf(definition.id, entries));
    const honeypot = String(data.get(CONTROLS.honeypot) ?? "");
    const input = { formId: definition.id, key, answers, captchaToken: null, honeypot };
    const result = await submit(input, request).catch(() => undefined);
    if (!result) return show(503, { failure: refusal(TRY_AGAIN) });
    if (result.id === null) return show(422, { failure: result });
    if (!definition.thankYouPath) return show(200, { sent: true });
    const location = siteOrigin + new URL(definition.thankYouPath, "http://site.invalid").pathname;
    return new Response(null, { status: 303, headers: { location } });
  };
}
