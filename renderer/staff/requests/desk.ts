import type { Dispatch, SetStateAction } from "react";
import type { SubmissionFilter } from "../schema-types.ts";

/** In `assignee` and `campaign`, where an empty choice means any. No stored value is a lone space. */
export const NONE = " ";

/** What each choice of the State filter lists. */
export const VIEWS = {
  waiting: { title: "Waiting", filter: { states: ["NEW", "IN_PROGRESS"] } },
  new: { title: "New", filter: { states: ["NEW"] } },
  inProgress: { title: "In progress", filter: { states: ["IN_PROGRESS"] } },
  done: { title: "Done", filter: { states: ["DONE"] } },
  possibleSpam: { title: "Possible spam", filter: { states: ["NEW"], possibleSpam: true } },
  spam: { title: "Spam", filter: { states: ["SPAM"] } },
  undelivered: { title: "Undelivered", filter: { undelivered: true } },
  all: { title: "All", filter: {} },
} satisfies Record<string, { title: string; filter: SubmissionFilter }>;

/** The filters as their controls hold them. Dates are days, such as 2026-03-01. */
export interface Choices extends Record<
  "search" | "formId" | "assignee" | "campaign" | "lang" | "from" | "to",
  string
> {
  view: keyof typeof VIEWS;
  isNewestFirst: boolean;
}

/** What comes back after Back and reload. It stays in the tab, because a search is often someone's name. */
export interface Desk {
  /** The address of the staff member whose desk it is. */
  owner?: string;
  choices: Choices;
  /** The cursor of each page after the first, up to the one shown. */
  cursors: string[];
  /** Notes that are not saved yet, by request. */
  drafts: Record<string, string>;
}

export interface DeskProps {
  desk: Desk;
  setDesk: Dispatch<SetStateAction<Desk>>;
}

export const CLEAN_DESK: Desk = {
  choices: {
    view: "waiting",
    isNewestFirst: false,
    search: "",
    formId: "",
    assignee: "",
    campaign: "",
    lang: "",
    from: "",
    to: "",
  },
  cursors: [],
  drafts: {},
};

/** Midnight in the reader's time zone. Nothing for a year that is still being typed. */
function startOfDay(day: string, daysLater = 0): string | undefined {
  if (!/^[12]\d{3}-/.test(day)) return undefined;
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toISOString();
}

const chosen = (value: string): string | undefined => (value ? value.trim() : undefined);

export const filterOf = ({ view, search, formId, assignee, campaign, lang, from, to }: Choices): SubmissionFilter => ({
  ...VIEWS[view].filter,
  search: chosen(search),
  formId: chosen(formId),
  assignee: chosen(assignee),
  campaign: chosen(campaign),
  lang: chosen(lang),
  from: startOfDay(from),
  until: startOfDay(to, 1),
});
