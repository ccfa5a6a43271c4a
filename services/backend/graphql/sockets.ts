import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import { DIALECTS } from "../../../renderer/browser/graphql/dialects.ts";
import type { Gate } from "../http/gate.ts";
import { LIMITS } from "../limits.ts";
import type { Services } from "../services.ts";
import { converse } from "./conversation.ts";
import type { GraphQLServer } from "./graphql-server.ts";

export interface Sockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): void;
}

export function refuseUpgrade(socket: Duplex, status: number): void {
  socket.on("error", () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
}

export function createSockets(gate: Gate, graphql: GraphQLServer, services: Services): Sockets {
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.frameBytes,
    handleProtocols: (offered) => Object.keys(DIALECTS).find((name) => offered.has(name)) ?? false,
  });
  return {
    upgrade(request, socket, head) {
      const header = (name: string): string | undefined => request.headers[name]?.toString();
      const address = gate.addressOf(header, request.socket.remoteAddress);
      const refused = gate.refuse(header, address);
      if (refused) return refuseUpgrade(socket, refused.status);
      server.handleUpgrade(request, socket, head, (opened) => converse(opened, address, graphql, services));
    },
    close() {
      for (const client of server.clients) client.terminate();
      server.close();
    },
  };
}
