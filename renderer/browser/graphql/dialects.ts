/** The frame types of a subscription protocol. The backend reads this table too. */
export interface Dialect {
  init: string;
  ack: string;
  refused: string;
  start: string;
  /** Confirms a start. */
  started?: string;
  data: string;
  error: string;
  stop: string;
  complete?: string;
  keepAlive: string;
  terminate?: string;
  /** Whether a start frame holds the operation itself, instead of under `payload`. */
  flat: boolean;
}

/** By WebSocket sub-protocol, the preferred one first. */
export const DIALECTS = {
  "graphql-ws": {
    init: "connection_init",
    ack: "connection_ack",
    refused: "connection_error",
    start: "start",
    data: "data",
    error: "error",
    stop: "stop",
    complete: "complete",
    keepAlive: "ka",
    terminate: "connection_terminate",
    flat: false,
  },
  "graphql-subscriptions": {
    init: "init",
    ack: "init_success",
    refused: "init_fail",
    start: "subscription_start",
    started: "subscription_success",
    data: "subscription_data",
    error: "subscription_fail",
    stop: "subscription_end",
    keepAlive: "keepalive",
    flat: true,
  },
} satisfies Record<string, Dialect>;

export interface Frame {
  type?: string;
  id?: string | number;
  payload?: unknown;
}

export function parseFrame(text: string): Frame {
  try {
    return { ...(JSON.parse(text) as Frame) };
  } catch {
    return {};
  }
}
