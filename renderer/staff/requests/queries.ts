import type { Form, Submission, SubmissionPage } from "../schema-types.ts";

/** No answers but the summary, so that listing a request does not count as opening it. */
const ROW_FIELDS = ["id", "summary", "formTitle", "receivedAt", "state", "assignee", "spamReason", "lang"] as const;

export type Row = Pick<Submission, (typeof ROW_FIELDS)[number]>;

export const LIST = `query List($filter: SubmissionFilter, $order: Order!, $after: String) {
  forms { id title }
  campaigns
  undelivered: submissions(filter: { undelivered: true }, first: 1) { total }
  page: submissions(filter: $filter, order: $order, first: 20, after: $after) {
    total next items { ${ROW_FIELDS.join(" ")} }
  }
}`;

export interface ListData {
  forms: Form[];
  campaigns: string[];
  undelivered: Pick<SubmissionPage, "total">;
  page: Omit<SubmissionPage, "items"> & { items: Row[] };
}

/** `fileUrlKey` is for a backend whose `File` type names its address otherwise. */
export const requestQuery = (fileUrlKey = "url"): string => `query Request($id: ID!) {
  submission(id: $id) {
    id formId formTitle receivedAt summary spamReason lang state assignee answeredAt
    entries { name label value removed files { id url: ${fileUrlKey} name size } consent { wording given at } }
    source { page firstPage referrer utm { name value } }
    notes { author at text }
    deliveries { target status attempts problem }
  }
}`;
