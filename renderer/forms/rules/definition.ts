import type { Words } from "../../definition/messages/translator.ts";

/** A form as plain JSON. The one definition drives the browser and the backend's checks. */
export interface FormDefinition {
  /** The form's UID. */
  id: string;
  title: string;
  /** The id of the locale that it is written in, such as `es-us`. Default: the main one. */
  lang?: string | undefined;
  /** The names of the fields that a row of the inbox shows. */
  summary?: string[] | undefined;
  /** Null when the form thanks the visitor in place. */
  thankYouPath: string | null;
  /** Default: `blur`. */
  timing?: Timing | undefined;
  fields: Field[];
  /** Default: the US. */
  region?: Region | undefined;
  /** Only in the published file: the messages of the form's language, by section. */
  words?: Record<string, Words> | undefined;
}

/** How dates and phone numbers are written in the site's country. */
export interface Region {
  /** How a date is stored. It also says whether 3/5 is in March or in May. */
  dateFormat: string;
  phone?: {
    /** A mask whose digits start in groups of these sizes is a phone number's. */
    groups: number[];
    /** Dropped when it is typed before a whole number. */
    callingCode: string;
    /** A number that starts with one of these digits is left as typed, not masked. */
    neverStartsWith: string;
  };
}

/** When a field's errors become visible. */
export type Timing = "blur" | "live" | "submit" | "value";

type FieldType =
  | "text"
  | "email"
  | "tel"
  | "url"
  | "textarea"
  | "select"
  | "radio"
  | "checkbox"
  | "consent"
  | "slider"
  | "file"
  | "group"
  | "hidden"
  | "button";

export interface Field {
  type: FieldType;
  name: string;
  label: string;
  /** A hint under the label. Of a consent, the words that the visitor agrees to. */
  help?: string | undefined;
  /** A rule string, such as `required|email`. */
  validation?: string | undefined;
  /** What messages call the field. Default: the label. */
  validationName?: string | undefined;
  /** Replaces the messages of the rules when the field is not empty. */
  message?: string | undefined;
  timing?: Timing | undefined;
  masks?: string[] | undefined;
  /** Of a select or radio. A checkbox with options is a list of boxes. */
  options?: string[] | undefined;
  autocomplete?: string | undefined;
  /** The answer that the field starts with. */
  value?: string | undefined;
  /** Whether `?name=answer` in the page's address fills it in. */
  fromAddress?: boolean | undefined;
  /** A slider's lowest value, or a group's fewest rows. */
  minimum?: number | undefined;
  /** A slider's highest value, a group's most rows, or a file field's most files. */
  limit?: number | undefined;
  step?: number | undefined;
  /** Of a group: the fields of each row. */
  fields?: Field[] | undefined;
}

/** By field name. A group's answer is a list of these. */
export type Answers = Record<string, unknown>;

/** Messages by the field's full name, such as `locations.0.zip`. */
export type InputErrors = Record<string, string[]>;

export const FORM_LIMITS = {
  /** Of one file. */
  fileBytes: 10_000_000,
  /** In one submission. */
  fileCount: 3,
  /** Of a whole request. A form shown again without JavaScript carries its files in base64, which adds a third. */
  requestBytes: 41_000_000,
  /** Characters in a one-line answer, and the most that a pattern is ever tried on. */
  lineLength: 250,
  textareaLength: 5_000,
  groupRows: 20,
} as const;

/** The only files accepted, by extension. */
export const FILE_TYPES: Readonly<Record<string, string>> = {
  pdf: "application/pdf",
  doc: "application/msword",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  odt: "application/vnd.oasis.opendocument.text",
  rtf: "application/rtf",
  txt: "text/plain",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  png: "image/png",
  heic: "image/heic",
};

/** A rule string or mask that cannot be used. */
export class DefinitionError extends Error {}

export function rowBounds({ minimum = 0, limit = FORM_LIMITS.groupRows }: Field): { minimum: number; limit: number } {
  return { minimum, limit };
}

/** "Location 2", or just "Location" when the group does not repeat. */
export const rowLabel = (group: Field, index: number): string =>
  group.limit === 1 ? group.label : `${group.label} ${index + 1}`;
