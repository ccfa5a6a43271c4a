import { setMaxListeners } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { createPubSub } from "graphql-yoga";
import type { Config } from "../../renderer/definition/config/config.ts";
import { createPlainPost } from "../plain-post/plain-post.ts";
import { Accounts } from "./database/accounts.ts";
import { openDatabase } from "./database/open-database.ts";
import { Submissions } from "./database/submissions.ts";
import { createGraphQLServer } from "./graphql/graphql-server.ts";
import type { Arrivals } from "./graphql/resolvers.ts";
import { createSockets } from "./graphql/sockets.ts";
import { throttledLogin } from "./graphql/throttled-login.ts";
import { type Connection, createApp } from "./http/app.ts";
import { createDownloads } from "./http/downloads.ts";
import { createGate } from "./http/gate.ts";
import { createCaptchaCheck } from "./intake/captcha.ts";
import { type FetchPage, publishedForms } from "./intake/published-forms.ts";
import { createSubmit } from "./intake/submit.ts";
import type { Log } from "./log.ts";
import { startNotifier } from "./notifier.ts";
import type { Settings } from "./settings.ts";

interface Options {
  config: Pick<Config, "origin" | "captcha">;
  settings: Settings;
  /** What the database's path is relative to. */
  root: string;
  /** Where to answer, without a closing slash. */
  path: string;
  /** Where visitors see the site; empty when they reach the backend on that same origin. */
  siteOrigin: string;
  fetchPage: FetchPage;
  log: Log;
  now?: () => number;
}

export interface Backend {
  /** A `Handler`. Without the connection, all requests count as one sender's. */
  handler(request: Request, connection?: Connection): Response | Promise<Response>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export async function startBackend(options: Options): Promise<Backend> {
  const { config, settings, root, path, siteOrigin, fetchPage, log, now = Date.now } = options;
  const database = await openDatabase(settings, root);
  const accounts = new Accounts(database, now);
  const submissions = new Submissions(database);
  const origins = [config.origin, siteOrigin, ...settings.SITE_ALLOWED_ORIGINS].filter(Boolean);
  // Each open inbox is a listener, and Node would take more than ten for a leak.
  const eventTarget = new EventTarget();
  setMaxListeners(0, eventTarget);
  const arrivals: Arrivals = createPubSub({ eventTarget });
  const notifier = startNotifier({ settings, submissions, inboxUrl: `${config.origin}/staff/inbox`, log, now });
  const loadForm = publishedForms(fetchPage, log);
  const submit = createSubmit({
    settings,
    submissions,
    loadForm,
    checkCaptcha: config.captcha && createCaptchaCheck({ settings, version: config.captcha.version, origins, log }),
    onStored(submission) {
      log(
        `Stored submission ${submission.id} of ${submission.formId}${submission.doubt ? ` (${submission.doubt})` : ""}.`,
      );
      arrivals.publish("received", submission);
      notifier?.wake();
    },
    log,
    now,
  });
  const logIn = throttledLogin(accounts, settings.SITE_RATE_LOGIN_FAILURES, now);
  const graphql = createGraphQLServer(path, { accounts, submissions, arrivals, submit, logIn }, log);
  const gate = createGate(settings, origins, log, now);
  const sockets = createSockets(gate, { graphql, accounts, log });
  const senders = new WeakMap<Request, string>();
  const plainPost = createPlainPost({
    loadForm,
    fetchPage,
    siteOrigin,
    submit: (input, request) => submit(input, senders.get(request) ?? ""),
  });
  const app = createApp({
    path,
    origins,
    gate,
    graphql,
    downloads: createDownloads(accounts, submissions),
    plainPost(request, address) {
      senders.set(request, address);
      return plainPost(request);
    },
    faults: () =>
      database.execute("REPLACE INTO settings VALUES ('health', ?)", [now()]).then(
        () => [],
        () => ["The database cannot be written."],
      ),
    log,
  });

  return {
    handler: (request, connection = {}) => app.fetch(request, connection),
    upgrade: sockets.upgrade,
    async close() {
      sockets.close();
      await notifier?.close();
      database.close();
    },
  };
}
