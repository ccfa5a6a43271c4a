import { once } from "node:events";
import { createServer, type IncomingMessage, request as forward } from "node:http";
import type { AddressInfo } from "node:net";

/**
 * - `drop`: the connection is cut, and the server hears nothing.
 * - `stall`: the connection stays open and silent, and the server hears nothing until `mend`.
 * - `drop-reply`, `stall-reply`: the same, once the server has dealt with the request.
 */
export type Fault = "drop" | "stall" | "drop-reply" | "stall-reply";

type Matcher = RegExp | ((request: IncomingMessage) => boolean);

export interface FaultyLine {
  /** Open this in place of the server's own address. */
  url: string;
  /** Applies to later requests whose path and query match. Resolves when the first has met the fault. */
  fail(fault: Fault, only?: Matcher): Promise<void>;
  /** Ends the fault, and lets stalled requests go on. */
  mend(): void;
  close(): Promise<void>;
}

/** A proxy to a server on loopback, for a bad connection that the browser still calls online. */
export async function faultyLine(target: string): Promise<FaultyLine> {
  const { hostname, port } = new URL(target);
  let current: { fault: Fault; only: Matcher; onMet(): void } | undefined;
  const stalled: (() => void)[] = [];

  const server = createServer((request, response) => {
    const { url: path = "/", method, headers } = request;
    const only = current?.only;
    const rule = (only instanceof RegExp ? only.test(path) : only?.(request)) ? current : undefined;

    function pass(drop: Fault, stall: Fault, goOn: () => void): void {
      if (rule?.fault !== drop && rule?.fault !== stall) return goOn();
      if (rule.fault === drop) request.socket.destroy();
      else if (rule === current) stalled.push(goOn);
      else goOn();
      rule.onMet();
    }

    pass("drop", "stall", () => {
      if (response.destroyed) return;
      // The Host header is kept, so the server takes the proxy's origin for its own.
      const upstream = forward({ hostname, port, path, method, headers, agent: false }, (reply) =>
        pass("drop-reply", "stall-reply", () => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers))),
      );
      upstream.on("error", () => response.destroy());
      response.on("close", () => upstream.destroy());
      request.pipe(upstream);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    fail: (fault, only = /^/) => new Promise((onMet) => (current = { fault, only, onMet })),
    mend() {
      current = undefined;
      for (const goOn of stalled.splice(0)) goOn();
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
