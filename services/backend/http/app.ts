import type { IncomingMessage } from "node:http";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { tokenIn } from "../database/sessions.ts";
import type { GraphQLServer } from "../graphql/graphql-server.ts";
import { describeFailure, type Log } from "../log.ts";
import type { Downloads } from "./downloads.ts";
import type { Gate } from "./gate.ts";
import { refusalResponse } from "./refusal-response.ts";
import { sizeLimits } from "./size-limits.ts";

/** What Node's listener passes beside a request. */
export interface Connection {
  incoming?: IncomingMessage;
}

type Environment = { Bindings: Connection; Variables: { address: string } };

interface Parts {
  path: string;
  origins: string[];
  gate: Gate;
  graphql: GraphQLServer;
  downloads: Downloads;
  plainPost(request: Request, address: string): Response | Promise<Response>;
  /** What keeps the backend from taking submissions, if anything. */
  faults(): Promise<string[]>;
  log: Log;
}

/** Every route, behind the checks of origin, rate and size. */
export function createApp({
  path,
  origins,
  gate,
  graphql,
  downloads,
  plainPost,
  faults,
  log,
}: Parts): Hono<Environment> {
  return new Hono<Environment>({ strict: false })
    .basePath(path)
    .use(async (context, next) => {
      await next();
      if (!context.res.headers.has("cache-control")) context.header("cache-control", "no-store");
      context.header("x-content-type-options", "nosniff");
    })
    .use(cors({ origin: origins, allowMethods: ["GET", "POST"], exposeHeaders: ["retry-after"], maxAge: 3600 }))
    .use(async (context, next) => {
      const header = (name: string): string | undefined => context.req.header(name);
      const address = gate.addressOf(header, context.env.incoming?.socket.remoteAddress);
      const refusal = gate.refuse(header, address);
      if (refusal) return refusalResponse(context.req.raw, refusal);
      context.set("address", address);
      return next();
    })
    .use(sizeLimits())
    .all("/", ({ req, var: { address } }) =>
      graphql.fetch(req.raw, {
        address,
        token: tokenIn(req.header("authorization")),
        wantsPrivacy: req.header("sec-gpc") === "1",
      }),
    )
    .all("/form", ({ req, var: { address } }) => plainPost(req.raw, address))
    .get("/health", async (context) => {
      const found = await faults();
      return context.json({ ok: found.length === 0, faults: found }, found.length === 0 ? 200 : 503);
    })
    .route("/", downloads)
    .onError((error, { req }) => {
      log(`A request failed (${describeFailure(error)}).`);
      const message = "Something went wrong on our side. Please try again in a moment.";
      return refusalResponse(req.raw, { status: 500, code: "INTERNAL_SERVER_ERROR", message });
    });
}
