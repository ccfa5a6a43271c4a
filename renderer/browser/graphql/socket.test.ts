import { once } from "node:events";
import { createRequire } from "node:module";
import { createPubSub, createSchema } from "graphql-yoga";
import { SubscriptionServer } from "subscriptions-transport-ws";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { createClient } from "./index.ts";
import { connectTimeout, reconnectDelay } from "./socket-timing.ts";
import { createSocket } from "./socket.ts";

// The copy of graphql that the server packages load, which is not the one Vitest would import.
const { execute, subscribe } = createRequire(import.meta.url)("graphql");
const TICKS = { operationName: "Ticks", query: "subscription Ticks { tick }" };
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  ["graphql-ws", "connection_init", "start", "stop"],
  ["graphql-subscriptions", "init", "subscription_start", "subscription_end"],
])("speaks %s to subscriptions-transport-ws, through a dropped connection and a login", async (protocol, ...types) => {
  const events = createPubSub();
  const schema = createSchema({
    typeDefs: "type Query { a: Int } type Subscription { tick: Int }",
    resolvers: { Subscription: { tick: { subscribe: () => events.subscribe("tick"), resolve: (tick) => tick } } },
  });
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, handleProtocols: () => protocol });
  await once(server, "listening");
  const [greetings, frames, ticks, errors] = [[], [], [], []];
  server.on("connection", (socket) => socket.on("message", (data) => frames.push(JSON.parse(data).type)));
  SubscriptionServer.create(
    { schema, execute, subscribe, onConnect: (payload) => (greetings.push(payload), true) },
    server,
  );
  onTestFinished(() => server.close());
  vi.stubGlobal("WebSocket", WebSocket);
  vi.stubGlobal("document", { cookie: "" });
  vi.stubGlobal("location", { protocol: "http:", origin: `http://127.0.0.1:${server.address().port}` });

  const client = createClient({ url: "/graphql" });
  const stop = client.subscribe(TICKS, { next: ({ tick }) => ticks.push(tick) });
  onTestFinished(stop);
  const hears = (tick) => until(() => (events.publish("tick", tick), expect(ticks).toContain(tick)));
  await hears(1);
  for (const socket of server.clients) socket.terminate();
  await hears(2);
  await client.login("abc");
  await until(() =>
    expect(greetings.at(-1)).toEqual({ Authorization: "Bearer abc", headers: { Authorization: "Bearer abc" } }),
  );
  await hears(3);

  const stopBad = client.subscribe(
    { operationName: "Bad", query: "subscription Bad { tock }" },
    { error: ({ message }) => errors.push(message) },
  );
  await until(() => expect(errors[0]).toMatch(/^GraphQL error: Cannot query field "tock"/));
  stop();
  stopBad();
  await until(() => expect(server.clients.size).toBe(0));
  expect(frames).toEqual(expect.arrayContaining(types));
});

describe("timing", () => {
  let sockets;
  const last = () => sockets.at(-1);

  beforeEach(() => {
    vi.useFakeTimers();
    vi.spyOn(Math, "random").mockReturnValue(0.5);
    sockets = [];
    vi.stubGlobal(
      "WebSocket",
      class {
        sent = [];
        constructor() {
          sockets.push(this);
        }
        send = (text) => this.sent.push(JSON.parse(text));
        close = () => (this.closed = true);
        say = (type) => this.onmessage({ data: JSON.stringify({ type }) });
      },
    );
  });

  function msUntilNextSocket() {
    const [count, start] = [sockets.length, Date.now()];
    while (sockets.length === count) vi.advanceTimersToNextTimer();
    return Date.now() - start;
  }

  test("the back-off doubles from 100 ms to 10 s, and an acknowledgement resets it", () => {
    createSocket("ws://site.test").subscribe(TICKS, {});
    const waits = Array.from({ length: 9 }, () => (last().onclose(), msUntilNextSocket()));
    expect(waits).toEqual([100, 200, 400, 800, 1600, 3200, 6400, 10_000, 10_000]);
    last().onopen();
    last().say("connection_ack");
    expect(last().sent[1]).toEqual({ type: "start", id: "1", payload: { ...TICKS, variables: {} } });
    last().onclose();
    expect(msUntilNextSocket()).toBe(100);
  });

  test("jitter is half either way, and never leaves the bounds", () => {
    vi.mocked(Math.random).mockReturnValue(0);
    expect([0, 3, 5000].map(reconnectDelay)).toEqual([100, 400, 10_000]);
    vi.mocked(Math.random).mockReturnValue(1);
    expect([0, 3, 7].map(reconnectDelay)).toEqual([150, 1200, 10_000]);
  });

  test("the time-out for connecting grows from 1 s to 30 s", () => {
    createSocket("ws://site.test").subscribe(TICKS, {});
    expect([msUntilNextSocket(), msUntilNextSocket()]).toEqual([1000 + 100, 1200 + 200]);
    expect(connectTimeout(19)).toBe(30_000);
  });

  test("30 s of silence forces a reconnect, but only once the server has sent a keep-alive", () => {
    const changes = [];
    const stop = createSocket("ws://site.test").subscribe(TICKS, { connection: (state) => changes.push(state) });
    last().onopen();
    last().say("connection_ack");
    vi.advanceTimersByTime(120_000);
    last().say("ka");
    vi.advanceTimersByTime(29_999);
    last().say("ka");
    expect(msUntilNextSocket()).toBe(30_000 + 100);
    expect([changes, sockets.length]).toEqual([[true, false], 2]);
    stop();
    expect([last().closed, vi.getTimerCount()]).toEqual([true, 0]);
  });
});
