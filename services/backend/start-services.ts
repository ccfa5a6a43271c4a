import { setMaxListeners } from "node:events";
import { createPubSub } from "graphql-yoga";
import type { Config } from "../../renderer/definition/config/config.ts";
import { Accounts } from "./database/accounts.ts";
import { Audit } from "./database/audit.ts";
import { Casework } from "./database/casework.ts";
import { Deliveries } from "./database/deliveries.ts";
import { Listing } from "./database/listing.ts";
import { OneTimeCodes } from "./database/one-time-codes.ts";
import { openDatabase } from "./database/open-database.ts";
import { Sessions } from "./database/sessions.ts";
import { Submissions } from "./database/submissions.ts";
import { createGuessLimit } from "./graphql/limit-guesses.ts";
import { createCaptchaCheck } from "./intake/captcha.ts";
import type { LoadForm } from "./intake/published-forms.ts";
import { createSubmit } from "./intake/submit.ts";
import type { Log } from "./log.ts";
import { startOutbox } from "./outbox/outbox.ts";
import { startRetention } from "./retention.ts";
import type { Events, Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import { createSummaries } from "./summary.ts";

export interface ServiceOptions {
  config: Pick<Config, "brand" | "origin" | "captcha" | "locales" | "staff">;
  settings: Settings;
  /** What the database's path is relative to. */
  root: string;
  /** Those of the pages that may call the backend. */
  origins: string[];
  loadForm: LoadForm;
  log: Log;
  now: () => number;
}

/** Opens the database, and starts the work that goes on between requests. */
export async function startServices({
  config,
  settings,
  root,
  origins,
  loadForm,
  log,
  now,
}: ServiceOptions): Promise<Services> {
  const database = await openDatabase(settings, root);
  const submissions = new Submissions(database);
  const deliveries = new Deliveries(database);
  const mainLang = config.locales[0].id;
  // Each open inbox is a listener, and Node would take more than ten for a leak.
  const eventTarget = new EventTarget();
  setMaxListeners(0, eventTarget);
  const events: Events = createPubSub({ eventTarget });
  const onChange = (id: string | null = null): void => events.publish("changed", { id });

  const outbox = await startOutbox(settings, config.origin + config.staff.inboxPath, {
    deliveries,
    onChange,
    log,
    now,
  });
  const submit = createSubmit({
    settings,
    submissions,
    outbox,
    loadForm,
    langs: config.locales.map(({ id }) => id),
    checkCaptcha: config.captcha && createCaptchaCheck({ settings, version: config.captcha.version, origins, log }),
    onStored(submission) {
      const { id, formId, spamReason } = submission;
      log(`Stored submission ${id} of ${formId}${spamReason ? ` (${spamReason})` : ""}.`);
      events.publish("received", submission);
      onChange(id);
      outbox.wake();
    },
    log,
    now,
  });

  return {
    database,
    submissions,
    listing: new Listing(database, mainLang),
    casework: new Casework(database, now),
    deliveries,
    accounts: new Accounts(database),
    sessions: new Sessions(database, now),
    codes: new OneTimeCodes(database, config.brand, now),
    audit: new Audit(database, now),
    retention: startRetention({ database, submissions, onDeleted: onChange, log, now }),
    outbox,
    events,
    submit,
    loadForm,
    summaryOf: createSummaries(loadForm),
    limitGuesses: createGuessLimit(settings.SITE_RATE_LOGIN_FAILURES, now),
    mainLang,
    log,
    now,
  };
}
