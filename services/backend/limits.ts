import { FORM_LIMITS } from "../../renderer/forms/rules/definition.ts";

/** The fixed limits. Those on files belong to the forms, and rates are settings. */
export const LIMITS = {
  /** Of a multipart request. */
  uploadBytes: FORM_LIMITS.requestBytes,
  /** Of any other request. */
  bodyBytes: 1_000_000,
  /** Values in `answers`, at all levels together. */
  answerValues: 5000,
  keyLength: 200,
  queryLength: 10_000,
  queryTokens: 1000,
  queryDepth: 8,
  queryFields: 300,
  pageSize: 200,
  noteLength: 5000,
  overviewWeeks: 106,
  retentionDays: 36_500,
  /** Of an Excel export, which is built in memory. */
  workbookRows: 20_000,
  frameBytes: 20_000,
  /** On one socket. */
  subscriptions: 10,
} as const;
