import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { SiteError, systemCode } from "../content-cache/errors.ts";
import type { Handler } from "./handler.ts";

/** Node allows five minutes, which is too little for a file on a weak signal. */
const REQUEST_TIMEOUT_MS = 60 * 60_000;

export interface Address {
  /** 0 picks a free one. */
  port: number;
  host?: string | undefined;
}

export interface Listening {
  server: Server;
  /** Such as `http://127.0.0.1:3000`. */
  url: string;
  close(): Promise<void>;
}

export const nodeListener = (handler: Handler): ReturnType<typeof getRequestListener> =>
  getRequestListener(handler, { overrideGlobalObjects: false });

export const listen = (handler: Handler, address: Address): Promise<Listening> =>
  open(createServer(nodeListener(handler)), address);

export async function open(server: Server, { port, host = "127.0.0.1" }: Address): Promise<Listening> {
  server.requestTimeout = REQUEST_TIMEOUT_MS;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const reason = systemCode(error) === "EADDRINUSE" ? "it is in use" : `the system said ${systemCode(error)}`;
    throw new SiteError("usage", "cannot-listen", `Cannot listen on port ${port} of ${host}: ${reason}.`, {
      hint: "Stop what is using it, or choose another with --port or --host.",
    });
  }
  const name = host.includes(":") ? `[${host}]` : host;
  return {
    server,
    url: `http://${name}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
