import { type DocumentNode, type ExecutionResult, getOperationAST, type GraphQLError } from "graphql";
import type { WebSocket } from "ws";
import { z } from "zod";
import { type Dialect, DIALECTS, type Frame, parseFrame } from "../../../renderer/browser/graphql/dialects.ts";
import { tokenIn } from "../database/sessions.ts";
import { LIMITS } from "../limits.ts";
import { describeFailure } from "../log.ts";
import type { Services } from "../services.ts";
import type { GraphQLServer } from "./graphql-server.ts";
import { NOT_LOGGED_IN, refusal } from "./refusal.ts";

/** Well inside the 30 s of silence after which clients reconnect. Also the time a client has to say who it is. */
const KEEP_ALIVE_MS = 10_000;

const operation = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: z.record(z.string(), z.unknown()).nullish(),
});

type Results = AsyncIterableIterator<ExecutionResult>;
type Credentials = { Authorization?: unknown; authorization?: unknown; headers?: Credentials } | null | undefined;

const authorizationIn = (payload: Credentials): unknown => payload?.Authorization ?? payload?.authorization;

/** Serves one socket. Only staff may stay connected, and only subscriptions run here. */
export function converse(
  socket: WebSocket,
  address: string,
  graphql: GraphQLServer,
  { sessions, events, log }: Services,
): void {
  const running = new Map<Frame["id"], Results>();
  let dialect: Dialect = DIALECTS["graphql-ws"];
  let token = "";
  let turn = Promise.resolve();

  const isOpen = (): boolean => socket.readyState === socket.OPEN;
  const send = (frame: Frame): void => socket.send(JSON.stringify(frame));

  function crash(error: unknown): void {
    log(`A subscription failed (${describeFailure(error)}).`);
    socket.close(1011);
  }

  /** Frames are handled in order, because clients may subscribe without waiting for the acknowledgement. */
  function inTurn(step: () => Promise<unknown>): void {
    turn = turn.then(async () => void (isOpen() && (await step()))).catch(crash);
  }

  async function sendIfStaff(...types: string[]): Promise<void> {
    if (await sessions.holderOf(token)) return types.forEach((type) => send({ type }));
    const payload = { message: NOT_LOGGED_IN, extensions: { code: "UNAUTHENTICATED" } };
    send({ type: dialect.refused, payload: dialect.flat ? { ...payload, error: NOT_LOGGED_IN } : payload });
    socket.close(1008);
  }

  async function subscribe(request: unknown): Promise<Results | ExecutionResult> {
    const { data } = operation.safeParse(request);
    if (!data) return { errors: [refusal("BAD_REQUEST", "A subscription needs a query.")] };
    if (running.size >= LIMITS.subscriptions) {
      return { errors: [refusal("BAD_REQUEST", `A socket may hold at most ${LIMITS.subscriptions} subscriptions.`)] };
    }
    const { schema, parse, validate, subscribe: run, contextFactory } = graphql.getEnveloped({ address, token });
    let document: DocumentNode;
    try {
      document = parse(data.query) as DocumentNode;
    } catch (error) {
      return { errors: [error as GraphQLError] };
    }
    const errors = validate(schema, document) as GraphQLError[];
    if (errors.length > 0) return { errors };
    if (getOperationAST(document, data.operationName)?.operation !== "subscription") {
      return { errors: [refusal("BAD_REQUEST", "Send queries and mutations over HTTP.")] };
    }
    const { operationName, variables: variableValues } = data;
    return run({ schema, document, operationName, variableValues, contextValue: await contextFactory() });
  }

  async function start(frame: Frame): Promise<void> {
    const { id } = frame;
    stop(id);
    const results = await subscribe(dialect.flat ? frame : frame.payload);
    if (!(Symbol.asyncIterator in results)) {
      return send({ type: dialect.error, id, payload: dialect.flat ? results : results.errors?.[0] });
    }
    if (!isOpen()) return void (await results.return?.());
    running.set(id, results);
    if (dialect.started) send({ type: dialect.started, id });
    void (async () => {
      for await (const payload of results) send({ type: dialect.data, id, payload });
    })().catch(crash);
  }

  function stop(id: Frame["id"]): void {
    running.get(id)?.return?.().catch(crash);
    running.delete(id);
  }

  async function receive(frame: Frame): Promise<void> {
    if (!token) {
      // As on other servers, the first frame decides the dialect, whatever the sub-protocol is called.
      dialect = Object.values(DIALECTS).find(({ init }) => init === frame.type) ?? dialect;
      const payload = (frame.type === dialect.init ? frame.payload : undefined) as Credentials;
      token = tokenIn(authorizationIn(payload) ?? authorizationIn(payload?.headers));
      await sendIfStaff(dialect.ack, dialect.keepAlive);
    } else if (frame.type === dialect.start) await start(frame);
    else if (frame.type === dialect.stop) stop(frame.id);
    else if (frame.type && frame.type === dialect.terminate) socket.close(1000);
  }

  const keepAlive = setInterval(() => inTurn(() => sendIfStaff(dialect.keepAlive)), KEEP_ALIVE_MS);
  const endings = events.subscribe("sessionsEnded");
  void (async () => {
    while (!(await endings.next()).done) if (token) inTurn(() => sendIfStaff());
  })();
  socket.on("message", (data) => inTurn(() => receive(parseFrame(String(data)))));
  // Such as an oversized frame. The library closes the socket with the fitting code.
  socket.on("error", () => {});
  socket.on("close", () => {
    clearInterval(keepAlive);
    void endings.return();
    for (const id of running.keys()) stop(id);
  });
}
