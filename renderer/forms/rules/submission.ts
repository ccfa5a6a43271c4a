import type { Answers, InputErrors } from "./definition.ts";

export interface SubmissionInput {
  formId: string;
  /** The same key with the same answers is stored once, however often it is sent. */
  key: string;
  answers: Answers;
  captchaToken: string | null;
  honeypot: string;
}

export interface SubmissionResult {
  /** Null unless it is stored. */
  id: string | null;
  formErrors: string[];
  inputErrors: InputErrors;
}

export const SUBMIT_FORM = {
  operationName: "SubmitForm",
  query: "mutation SubmitForm($input: SubmissionInput!) { submitForm(input: $input) { id formErrors inputErrors } }",
};
