import { createContext, useContext } from "react";
import type { UseFormReturn } from "react-hook-form";
import type { BackendSettings } from "../../browser/graphql/index.ts";
import type { CaptchaSettings } from "./captcha.ts";
import type { Conventions } from "../rules/conventions.ts";
import type { Answers, FormDefinition, InputErrors, Timing } from "../rules/definition.ts";
import type { KeptFile } from "../rules/posted.ts";

export interface FormProps {
  /** Unique on the page. The id of every field starts with it. */
  id: string;
  definition: FormDefinition;
  /** The path of the page that holds the form. */
  page: string;
  /** The id of the page's locale. Default: the main one. */
  lang?: string | undefined;
  /** True makes the form send nothing, and say so. */
  isPreview?: boolean | undefined;
  backend: BackendSettings;
  captcha?: CaptchaSettings | undefined;
  /** Answers that the form starts with, by field name. */
  preset?: Record<string, string> | undefined;
}

/** What went wrong with an attempt to send. */
export interface Failure {
  formErrors: string[];
  inputErrors: InputErrors;
}

/** The message that says why to send again, although nothing has failed. */
export type Notice = "stalled" | "changedMeanwhile" | undefined;

/** What a form's fields need to know about it. react-hook-form's own hooks for this would add 3 kB to every form. */
export interface FormState extends Pick<UseFormReturn<Answers>, "getValues" | "setValue"> {
  submitCount: number;
  /** True from an attempt to send until the next edit, while the summary is what tells of the errors. */
  isSummarised: boolean;
  id: string;
  timing: Timing;
  /** False on the server and until hydration, while the form works as plain HTML. */
  ready: boolean;
  /** The errors in the current answers, visible or not. */
  errors: InputErrors;
  /** Errors from the backend. Each stays until its field changes. */
  refusals: InputErrors;
  /** Drops the backend's errors for a field, or for every row of a group. */
  forget(name: string): void;
  /** From 0 to 1 while files are being sent. */
  upload: number | "failed" | undefined;
  /** Goes up when answers come from the address or an earlier visit, so that the controls take them. */
  refills: number;
  /** For an edit that fires no change event, such as removing a row. */
  onEdit(): void;
  conventions: Conventions;
  kept: Record<string, KeptFile[]>;
  /** The row or group that has focus when a plain post shows the form again. */
  focus: string | undefined;
}

export const FormStateContext = createContext<FormState | null>(null);

export const useFormState = (): FormState => useContext(FormStateContext) as FormState;

export const fieldId = (formId: string, name: string): string => `${formId}--${name.replaceAll(".", "-")}`;
