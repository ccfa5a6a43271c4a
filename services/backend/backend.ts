import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { createPlainPost } from "../plain-post/plain-post.ts";
import { createGraphQLServer } from "./graphql/graphql-server.ts";
import { createSockets } from "./graphql/sockets.ts";
import { CANNOT_WRITE, createFormsCheck, NO_FORMS } from "./health.ts";
import { type Connection, createApp } from "./http/app.ts";
import { createDownloads } from "./http/downloads.ts";
import { createGate } from "./http/gate.ts";
import { type FetchPage, publishedForms } from "./intake/published-forms.ts";
import { type ServiceOptions, startServices } from "./start-services.ts";

interface Options extends Omit<ServiceOptions, "origins" | "loadForm" | "now"> {
  /** Where to answer, without a closing slash. */
  path: string;
  /** Where visitors see the site; empty when they reach the backend on that same origin. */
  siteOrigin: string;
  fetchPage: FetchPage;
  /** Makes a site without forms a fault. The ids are those to look for if the site does not list its own. */
  expectedForms?: string[];
  now?: () => number;
}

export interface Backend {
  /** A `Handler`. Without the connection, all requests count as one sender's. */
  handler(request: Request, connection?: Connection): Response | Promise<Response>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** What keeps it from taking submissions, if anything. */
  faults(): Promise<string[]>;
  close(): Promise<void>;
}

export async function startBackend(options: Options): Promise<Backend> {
  const { config, settings, path, siteOrigin, fetchPage, expectedForms: expected, log, now = Date.now } = options;
  const origins = [config.origin, siteOrigin, ...settings.SITE_ALLOWED_ORIGINS].filter(Boolean);
  const loadForm = publishedForms(fetchPage, config.locales[0].id, log);
  const services = await startServices({ ...options, origins, loadForm, now });
  const { database, listing, submit } = services;

  const hasForms = expected && createFormsCheck({ fetchPage, loadForm, listing, expected, now });
  const faults = async (): Promise<string[]> => [
    ...((await database.isWritable()) ? [] : [CANNOT_WRITE]),
    ...(!hasForms || (await hasForms()) ? [] : [NO_FORMS]),
  ];
  const graphql = createGraphQLServer(path, services);
  const gate = createGate(settings, origins, log, now);
  const sockets = createSockets(gate, graphql, services);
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
    downloads: createDownloads(services),
    plainPost(request, address) {
      senders.set(request, address);
      return plainPost(request);
    },
    faults,
    log,
  });

  return {
    handler: (request, connection = {}) => app.fetch(request, connection),
    upgrade: sockets.upgrade,
    faults,
    async close() {
      sockets.close();
      await Promise.all([services.outbox.close(), services.retention.close()]);
      database.close();
    },
  };
}
