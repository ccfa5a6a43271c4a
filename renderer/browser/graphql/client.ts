import { ClientError, statusError } from "./errors.ts";
import { createHttpLink, type HttpOperation } from "./http-link.ts";
import { absoluteUrl, type ClientSettings, sendHttp } from "./http.ts";
import type { Operation } from "./operation.ts";
import { type RequestOptions, showProgress } from "./progress.ts";
import { readReply } from "./reply.ts";
import type { Observer, Socket } from "./socket.ts";
import { authorizationHeader, storeToken } from "./token.ts";
import { createWatcher, type QueryState, type Watch, type Watcher } from "./watch.ts";

export type { QueryState };

/** For this long after start-up even `fresh` queries use the cache, so parts of a page that start together ask once. */
const START_UP_MS = 100;

type Query = Operation & RequestOptions & { /** Skips the cache. */ fresh?: boolean };

export interface Client {
  /** Results are cached until a mutation succeeds, or the user logs in or out. */
  query<T>(operation: Query): Promise<T>;
  mutate<T>(operation: HttpOperation): Promise<T>;
  /** Runs a query now, and again whenever the user logs in or out. */
  watch<T>(operation: Query, listener: (state: QueryState<T>) => void): Watch;
  /** Opens the socket on first use. Returns a function that unsubscribes. */
  subscribe<T>(operation: Operation, observer: Observer<T>): () => void;
  /** Gets a file below the backend's address, such as `/export.csv`, with the user's token. `json` is posted. */
  download(path: string, options?: RequestOptions & { json?: object }): Promise<Blob>;
  login(token: string): Promise<void>;
  logout(): Promise<void>;
}

export function createClient(settings: ClientSettings): Client {
  const send = createHttpLink(settings);
  const cache = new Map<string, Promise<unknown>>();
  const watchers = new Set<Watcher>();
  const startedAt = Date.now();
  let socket: Promise<Socket> | undefined;

  function query<T>(operation: Query): Promise<T> {
    // A request that one caller may cancel cannot be shared with others.
    if (operation.signal) return send("query", operation);
    const key = JSON.stringify([operation.query, operation.operationName, operation.variables]);
    const cached = cache.get(key);
    if (cached && (!operation.fresh || Date.now() - startedAt < START_UP_MS)) return cached as Promise<T>;
    const pending = send<T>("query", operation);
    cache.set(key, pending);
    pending.catch(() => cache.get(key) === pending && cache.delete(key));
    return pending;
  }

  async function changeToken(token: string): Promise<void> {
    storeToken(token);
    cache.clear();
    // A socket that failed to load has already told its subscribers.
    void socket?.then(
      (open) => open.restart(),
      () => {},
    );
    const failures = await Promise.all([...watchers].map((watcher) => watcher.load({ forget: true })));
    const failure = failures.find(Boolean);
    if (failure) console.error(`Error on cache reset (${token ? "login" : "logout"}): ${failure.message}`);
  }

  return {
    query,
    async mutate<T>(operation: HttpOperation) {
      const data = await send<T>("mutation", operation);
      cache.clear();
      return data;
    },
    watch<T>(operation: Query, listener: (state: QueryState<T>) => void) {
      const watcher = createWatcher((options) => query<T>({ ...operation, ...options }), listener);
      watchers.add(watcher);
      void watcher.load({ fresh: operation.fresh ?? false });
      return {
        refetch: async (options) => void (await watcher.load({ ...options, fresh: true })),
        stop() {
          watcher.stop();
          watchers.delete(watcher);
        },
      };
    },
    subscribe(operation, observer) {
      const url = absoluteUrl(settings.websocketUrl ?? settings.url, settings).replace(/^http/, "ws");
      socket ??= import("./socket.ts").then(({ createSocket }) => createSocket(url));
      const started = socket.then(
        (open) => open.subscribe(operation, observer),
        (error: Error) => {
          socket = undefined;
          observer.error?.(new ClientError([], error));
        },
      );
      return () => void started.then((unsubscribe) => unsubscribe?.());
    },
    download: (path, options = {}) =>
      showProgress(options, async () => {
        const { json, signal } = options;
        const headers = { ...authorizationHeader(), ...(json && { "content-type": "application/json" }) };
        const request = { url: settings.url + path, headers, body: json && JSON.stringify(json), signal };
        const reply = await sendHttp(settings, request).catch((error: Error) => {
          throw signal?.aborted ? error : new ClientError([], error);
        });
        if (reply.status < 300) return reply.body;
        throw new ClientError((await readReply(reply)).errors, statusError(reply.status));
      }),
    login: changeToken,
    logout: () => changeToken(""),
  };
}
