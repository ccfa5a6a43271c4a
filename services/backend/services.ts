import type { PubSub } from "graphql-yoga";
import type { Accounts } from "./database/accounts.ts";
import type { Audit } from "./database/audit.ts";
import type { Casework } from "./database/casework.ts";
import type { Database } from "./database/database.ts";
import type { Deliveries } from "./database/deliveries.ts";
import type { Listing } from "./database/listing.ts";
import type { OneTimeCodes } from "./database/one-time-codes.ts";
import type { Sessions } from "./database/sessions.ts";
import type { StoredSubmission } from "./database/stored.ts";
import type { Submissions } from "./database/submissions.ts";
import type { LimitGuesses } from "./graphql/limit-guesses.ts";
import type { LoadForm } from "./intake/published-forms.ts";
import type { Submit } from "./intake/submit.ts";
import type { Log } from "./log.ts";
import type { Outbox } from "./outbox/outbox.ts";
import type { Retention } from "./retention.ts";

export type Events = PubSub<{
  received: [StoredSubmission];
  /** Null for a change to many. */
  changed: [{ id: string | null }];
  sessionsEnded: [];
}>;

/** The parts of a running backend, which resolvers and routes call on. */
export interface Services {
  database: Database;
  submissions: Submissions;
  listing: Listing;
  casework: Casework;
  deliveries: Deliveries;
  accounts: Accounts;
  sessions: Sessions;
  codes: OneTimeCodes;
  audit: Audit;
  retention: Retention;
  outbox: Outbox;
  events: Events;
  submit: Submit;
  loadForm: LoadForm;
  summaryOf(submission: StoredSubmission): Promise<string>;
  limitGuesses: LimitGuesses;
  mainLang: string;
  log: Log;
  now: () => number;
}
