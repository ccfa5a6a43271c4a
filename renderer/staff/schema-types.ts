// Written from the backend's schema.graphql by `npx vitest run schema-types -u`. Do not edit.

export interface SubmissionPage {
  items: Submission[];
  total: number;
  next: string | null;
}

export interface SubmissionFilter {
  formId?: string | null | undefined;
  search?: string | null | undefined;
  states?: State[] | null | undefined;
  assignee?: string | null | undefined;
  campaign?: string | null | undefined;
  lang?: string | null | undefined;
  from?: string | null | undefined;
  until?: string | null | undefined;
  possibleSpam?: boolean | null | undefined;
  undelivered?: boolean | null | undefined;
}

export type Order = "NEWEST_FIRST" | "OLDEST_FIRST";

export interface Form {
  id: string;
  title: string;
}

export interface Overview {
  total: number;
  weeks: number[];
  forms: Tally[];
  campaigns: Tally[];
  answerTimes: number[];
  medianMinutesToAnswer: number | null;
}

export interface AuditPage {
  items: AuditEvent[];
  next: string | null;
}

export interface Staff {
  email: string;
  role: Role;
  hasOneTimeCodes: boolean;
}

export interface OneTimeCodeSecret {
  secret: string;
  uri: string;
}

export interface Session {
  token: string;
  expiresAt: string;
}

export interface Submission {
  id: string;
  formId: string;
  formTitle: string;
  receivedAt: string;
  summary: string;
  spamReason: SpamReason | null;
  entries: Entry[];
  lang: string | null;
  source: Source;
  state: State;
  assignee: string | null;
  answeredAt: string | null;
  notes: Note[];
  deliveries: Delivery[];
}

export type State = "NEW" | "IN_PROGRESS" | "DONE" | "SPAM";

export interface Tally {
  name: string;
  count: number;
}

export interface AuditEvent {
  at: string;
  actor: string;
  action: AuditAction;
  subject: string | null;
  detail: string | null;
}

export type Role = "ADMIN" | "AGENT";

export type SpamReason = "HONEYPOT" | "CAPTCHA_MISSING" | "CAPTCHA_SUSPECT" | "CAPTCHA_UNCHECKED";

export interface Entry {
  name: string;
  label: string;
  value: string;
  files: File[];
  consent: Consent | null;
  removed: boolean;
}

export interface Source {
  page: string | null;
  firstPage: string | null;
  referrer: string | null;
  utm: Parameter[];
}

export interface Note {
  author: string;
  at: string;
  text: string;
}

export interface Delivery {
  target: string;
  status: DeliveryStatus;
  attempts: number;
  problem: string | null;
}

export type AuditAction =
  | "OPENED"
  | "DOWNLOADED"
  | "EXPORTED"
  | "DELETED"
  | "CHANGED"
  | "CHANGED_ACCOUNT"
  | "CHANGED_RETENTION"
  | "SENT_AGAIN"
  | "RESTORED";

export interface File {
  id: string;
  url: string;
  name: string;
  size: number;
}

export interface Consent {
  wording: string;
  given: boolean;
  at: string;
}

export interface Parameter {
  name: string;
  value: string;
}

export type DeliveryStatus = "HELD" | "PENDING" | "DELIVERED" | "FAILED";
