import { type Dialect, DIALECTS, type Frame, parseFrame } from "./dialects.ts";
import { ClientError, problemsIn } from "./errors.ts";
import type { Operation, Result } from "./operation.ts";
import { connectTimeout, reconnectDelay, TIMEOUT_MS } from "./socket-timing.ts";
import { bearer } from "./token.ts";

export interface Observer<T> {
  next(data: T): void;
  error?(error: ClientError): void;
  complete?(): void;
  /** Events between losing a connection and getting the next are not repeated: ask for what was missed. */
  connection?(connected: boolean): void;
}

export interface Socket {
  subscribe<T>(operation: Operation, observer: Observer<T>): () => void;
  /** Connects anew, with the current token. */
  restart(): void;
}

/** Stays connected for as long as anything is subscribed. */
export function createSocket(url: string): Socket {
  const subscriptions = new Map<string, { operation: Operation; observer: Observer<unknown> }>();
  let socket: WebSocket | undefined;
  let dialect: Dialect = DIALECTS["graphql-ws"];
  let acknowledged = false;
  let keptAlive = false;
  let attempt = 0;
  let lastId = 0;
  /** One timer serves the connection's time-out, the keep-alive's time-out and the wait before reconnecting. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  const send = (frame: Frame): void => socket?.send(JSON.stringify(frame));

  function after(delay: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function start(id: string, { operationName, query, variables = {} }: Operation): void {
    const payload = { query, variables, operationName };
    send({ type: dialect.start, id, ...(dialect.flat ? payload : { payload }) });
  }

  function connect(): void {
    try {
      socket = new WebSocket(url, Object.keys(DIALECTS));
    } catch (error) {
      // The browser refused the address, such as ws: on an HTTPS page. Trying again cannot help.
      for (const [id, { observer }] of subscriptions) {
        end(id);
        observer.error?.(new ClientError([], error as Error));
      }
      return;
    }
    after(connectTimeout(attempt), retry);
    socket.onopen = () => {
      dialect = DIALECTS[socket?.protocol === "graphql-subscriptions" ? "graphql-subscriptions" : "graphql-ws"];
      const Authorization = bearer();
      after(TIMEOUT_MS, retry);
      send({ type: dialect.init, payload: Authorization ? { Authorization, headers: { Authorization } } : {} });
    };
    socket.onmessage = ({ data }) => receive(parseFrame(String(data)));
    socket.onclose = retry;
    // A close always follows an error.
    socket.onerror = () => {};
  }

  function disconnect(): void {
    clearTimeout(timer);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      if (socket.readyState === socket.OPEN && dialect.terminate) send({ type: dialect.terminate });
      socket.close();
    }
    const wasConnected = acknowledged;
    socket = undefined;
    acknowledged = keptAlive = false;
    if (wasConnected) for (const { observer } of subscriptions.values()) observer.connection?.(false);
  }

  function retry(): void {
    disconnect();
    if (subscriptions.size > 0) after(reconnectDelay(attempt++), connect);
  }

  function end(id: string): void {
    if (!subscriptions.delete(id) || subscriptions.size > 0) return;
    disconnect();
    attempt = 0;
  }

  function receive({ type, id, payload }: Frame): void {
    keptAlive ||= type === dialect.keepAlive;
    if (keptAlive) after(TIMEOUT_MS, retry);
    if (type === dialect.ack) return onAcknowledged();
    if (type === dialect.refused) return onRefused(payload);

    const observer = subscriptions.get(String(id))?.observer;
    if (!type || !observer) return;
    if (type === dialect.data) {
      const { data, errors } = (payload ?? {}) as Result;
      const problems = problemsIn(errors);
      if (problems.length > 0) observer.error?.(new ClientError(problems));
      else observer.next(data);
    } else if (type === dialect.error) {
      end(String(id));
      observer.error?.(new ClientError(problemsIn((payload as Result | undefined)?.errors ?? payload)));
    } else if (type === dialect.complete) {
      end(String(id));
      observer.complete?.();
    }
  }

  function onAcknowledged(): void {
    if (!keptAlive) clearTimeout(timer);
    acknowledged = true;
    attempt = 0;
    const waiting = [...subscriptions];
    for (const [id, { operation }] of waiting) start(id, operation);
    for (const [, { observer }] of waiting) observer.connection?.(true);
  }

  function onRefused(payload: unknown): void {
    const error = new ClientError(problemsIn((payload as { error?: string } | undefined)?.error ?? payload));
    retry();
    for (const { observer } of subscriptions.values()) observer.error?.(error);
  }

  return {
    subscribe(operation, observer) {
      const id = String(++lastId);
      subscriptions.set(id, { operation, observer });
      if (acknowledged) {
        start(id, operation);
        observer.connection?.(true);
      } else if (subscriptions.size === 1) connect();
      return () => {
        if (acknowledged && subscriptions.has(id)) send({ type: dialect.stop, id });
        end(id);
      };
    },
    restart() {
      disconnect();
      attempt = 0;
      if (subscriptions.size > 0) connect();
    },
  };
}
