import type { Answers, InputErrors } from "./definition.ts";

export interface SubmissionInput {
  formId: string;
  /** The same key with the same answers is stored once, however often it is sent. */
  key: string;
  answers: Answers;
  captchaToken: string | null;
  honeypot: string;
  /** The id of the visitor's locale. */
  lang?: string | null | undefined;
  source?: SourceInput | null | undefined;
  shown?: ShownField[] | null | undefined;
}

/** Where a visitor came from. It has no part in what counts as a duplicate. */
export interface SourceInput {
  /** The path of the page that holds the form. */
  page?: string | null | undefined;
  /** The path of the first page of the visit. */
  firstPage?: string | null | undefined;
  /** The site that linked here, as an address or a host name. Only the host name is stored. */
  referrer?: string | null | undefined;
  /** By their names in the address, such as `utm_campaign`. */
  utm?: Record<string, string> | null | undefined;
}

/** A field as the page showed it. The form may have been edited since. */
export interface ShownField {
  /** Such as `email` or `locations.0.zip`. */
  name: string;
  label: string;
  /** The words that a consent asked the visitor to agree to. */
  wording?: string | null | undefined;
}

export interface SubmissionResult {
  /** Null unless it is stored. */
  id: string | null;
  formErrors: string[];
  inputErrors: InputErrors;
}

/** The idempotency key of every post without JavaScript, since a static page cannot make a random one. */
export const PLAIN_KEY = "plain-post";

export const SUBMIT_FORM = {
  operationName: "SubmitForm",
  query: "mutation SubmitForm($input: SubmissionInput!) { submitForm(input: $input) { id formErrors inputErrors } }",
};
