import { createHash } from "node:crypto";
import { ApolloServer, HeaderMap } from "@apollo/server";
import { createSchema, createYoga } from "graphql-yoga";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../../services/listen.ts";
import { absoluteUrl } from "./http.ts";
import { createClient } from "./index.ts";

const HELLO = { operationName: "Hello", query: "query Hello { hello }" };
const SAVE = { operationName: "Save", query: "mutation Save { save }" };
const typeDefs = "scalar Any type Query { hello: String } type Mutation { save: Boolean, read(files: Any): [String] }";
const resolvers = {
  Query: { hello: () => "world" },
  Mutation: {
    save: () => true,
    read: (_, { files }) => [files.one, ...files.list].map(async (file) => `${file.name}:${await file.text()}`),
  },
};

afterEach(() => void vi.unstubAllGlobals());

/** A client for a server, and what that server was sent. */
async function connect(handler, settings = {}) {
  const seen = [];
  const server = await listen(
    async (request) => {
      const body = await request.clone().text();
      const json = body.startsWith("{") ? JSON.parse(body) : {};
      const shape = [json.query && "text", json.extensions && "hash"].filter(Boolean).join("+");
      seen.push({ headers: Object.fromEntries(request.headers), body, json, shape });
      return handler(request, json);
    },
    { port: 0 },
  );
  onTestFinished(server.close);
  const client = createClient({ url: "/graphql", baseUrl: server.url, ...settings });
  return { client, seen, shapes: () => seen.map(({ shape }) => shape), server };
}

async function apollo(options = {}) {
  const server = new ApolloServer({ typeDefs, resolvers, stopOnTerminationSignals: false, ...options });
  await server.start();
  return async (request, body) => {
    const httpGraphQLRequest = { method: "POST", headers: new HeaderMap(request.headers), search: "", body };
    const reply = await server.executeHTTPGraphQLRequest({ httpGraphQLRequest, context: async () => ({}) });
    return new Response(reply.body.string, { status: reply.status ?? 200 });
  };
}

function yoga() {
  const server = createYoga({ schema: createSchema({ typeDefs, resolvers }), logging: false, fetchAPI: { Response } });
  return (request) => server.fetch(request);
}

describe("persisted queries", () => {
  test("Apollo Server learns a query once, and then gets only its hash", async () => {
    const { client, seen, shapes } = await connect(await apollo(), { clientName: "site", clientVersion: "1.2" });
    expect([await client.mutate(SAVE), await client.mutate(SAVE)]).toEqual([{ save: true }, { save: true }]);
    expect(shapes()).toEqual(["hash", "text+hash", "hash"]);
    const sha256Hash = createHash("sha256").update(SAVE.query).digest("hex");
    expect(seen[0].json).toEqual({
      operationName: "Save",
      variables: {},
      extensions: { persistedQuery: { version: 1, sha256Hash } },
    });
    expect(seen[0].headers).toMatchObject({
      accept: "*/*",
      "content-type": "application/json",
      "apollographql-client-name": "site",
      "apollographql-client-version": "1.2",
    });
    expect(seen[0].headers).not.toHaveProperty("authorization");
  });

  test.each([
    ["Apollo Server with them off", () => apollo({ persistedQueries: false })],
    ["Yoga without its plugin", yoga],
    [
      "a server that answers a bare 400",
      () =>
        (_, { query }) =>
          query ? Response.json({ data: { save: true } }) : new Response("", { status: 400 }),
    ],
  ])("%s gets the text, and no more hashes", async (_, server) => {
    const { client, shapes } = await connect(await server());
    expect([await client.mutate(SAVE), await client.mutate(SAVE)]).toEqual([{ save: true }, { save: true }]);
    expect(shapes()).toEqual(["hash", "text", "text"]);
  });

  test("after a 500 a query is sent again, but a mutation is not", async () => {
    const server = (_, { query }) => Response.json({ data: { ok: true } }, { status: query ? 200 : 500 });
    expect(await (await connect(server)).client.query(HELLO)).toEqual({ ok: true });
    const { client, shapes } = await connect(server);
    await expect(client.mutate(SAVE)).rejects.toThrow("status code 500");
    expect(shapes()).toEqual(["hash"]);
    expect(await client.mutate(SAVE)).toEqual({ ok: true });
  });
});

test("files reach Yoga as multipart, in order, each once and without a hash", async () => {
  const { client, seen } = await connect(yoga());
  const [a, b] = [new File(["first"], "a.txt"), new File(["second"], "b.txt")];
  const query = "mutation Read($files: Any) { read(files: $files) }";
  const { read } = await client.mutate({
    operationName: "Read",
    query,
    variables: { files: { one: a, list: [b, a] } },
  });
  expect(read).toEqual(["a.txt:first", "b.txt:second", "a.txt:first"]);
  expect(seen).toHaveLength(1);
  expect(seen[0].body.match(/(?<= name=")\w+/g)).toEqual(["operations", "map", "1", "2"]);
  expect(seen[0].body).toContain(
    '{"1":["variables.files.one","variables.files.list.1"],"2":["variables.files.list.0"]}',
  );
  expect(seen[0].headers["apollo-require-preflight"]).toBe("true");
});

test.each([
  [502, "<html>", "ServerParseError", /^Network error: .*JSON/],
  [300, '{"data":{"hello":1}}', "ServerError", /^Network error: Response not successful: Received status code 300$/],
  [200, "{}", "ServerError", /^Network error: Server response was missing for query 'Hello'\.$/],
  [200, "null", "ServerError", /was missing for query/],
  [200, '{"errors":[{"message":"One"},{"message":"Two"}]}', undefined, /^GraphQL error: One\nGraphQL error: Two$/],
  [429, '{"errors":[{"message":"Slow down"}]}', "ServerError", /^GraphQL error: Slow down\nNetwork error: .* 429$/],
])("status %i with %s is reported in the fixed words", async (status, body, name, message) => {
  const { client } = await connect(() => new Response(body, { status }));
  const error = await client.query(HELLO).catch((failure) => failure);
  expect(error.message).toMatch(message);
  expect(error.networkError?.name).toBe(name);
});

test("the progress bar hears of each operation once: a time-out fails it, a cancel does not", async () => {
  const window = new EventTarget();
  const phases = [];
  window.addEventListener("site:request", ({ detail }) => phases.push(detail.phase));
  const { client } = await connect(await apollo());
  const silent = await connect(() => new Promise(() => {}), { timeoutMs: 20 });
  vi.stubGlobal("window", window);
  await client.mutate(SAVE);
  await client.mutate({ ...SAVE, progress: false });
  await expect(silent.client.query(HELLO)).rejects.toThrow("Network error: Timeout of 20 ms exceeded");
  await expect(silent.client.query({ ...HELLO, signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(phases).toEqual(["start", "end", "start", "fail", "start", "end"]);
});

test("the plain layer asks for JSON, and resolves paths against the base URL", async () => {
  const { client, seen } = await connect(() => new Response("a,b"));
  expect(await (await client.download("/export.csv")).text()).toBe("a,b");
  expect(seen[0].headers.accept).toBe("application/json, text/plain, */*");
  expect(absoluteUrl("/graphql", {})).toBe("http://localhost:3000/graphql");
  vi.stubGlobal("location", { origin: "https://www.example.com" });
  expect(absoluteUrl("/graphql", {})).toBe("https://www.example.com/graphql");
});

test("silenceMs gives up on a reply that stops, and lets a slow one finish", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const dripping =
    (gaps) =>
    async (_, { signal }) =>
      new Response(
        new ReadableStream({
          async start(stream) {
            signal.addEventListener("abort", () => stream.error(signal.reason));
            for (const gap of gaps)
              await new Promise((resolve) => setTimeout(resolve, gap)).then(() => stream.enqueue(Buffer.from("x")));
            stream.close();
          },
        }),
      );
  async function download(gaps) {
    vi.stubGlobal("fetch", dripping(gaps));
    const outcome = createClient({ url: "/graphql", silenceMs: 1000 })
      .download("/export.csv")
      .then(({ size }) => size, String);
    await vi.runAllTimersAsync();
    return outcome;
  }
  expect(await download([900, 900, 900])).toBe(3);
  expect(await download([900, 1100])).toContain("Network error: No answer for 1000 ms");
});
