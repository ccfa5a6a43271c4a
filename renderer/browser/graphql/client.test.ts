import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createClient } from "./index.ts";

const WHO = { operationName: "Who", query: "query Who { who }" };
let fetch;
let client;

/** Answers without any real input or output, so that fake timers alone decide what happens when. */
const reply = (result) => ({ status: 200, blob: async () => ({ text: async () => JSON.stringify(result) }) });

beforeEach(() => {
  vi.useFakeTimers();
  fetch = vi.fn(async (_, { headers }) => reply({ data: { who: headers.authorization ?? "nobody" } }));
  vi.stubGlobal("fetch", fetch);
  vi.stubGlobal("document", { cookie: "not-apollo-token=1" });
  vi.stubGlobal("location", { protocol: "https:", origin: "https://site.test" });
  client = createClient({ url: "/graphql", persistedQueries: false });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test("a fresh query uses the cache for the first 100 ms only, and a mutation empties the cache", async () => {
  await client.query(WHO);
  vi.advanceTimersByTime(99);
  await client.query({ ...WHO, fresh: true });
  vi.advanceTimersByTime(1);
  await client.query(WHO);
  expect(fetch).toHaveBeenCalledTimes(1);
  await client.query({ ...WHO, fresh: true });
  await client.mutate(WHO);
  await client.query(WHO);
  expect(fetch).toHaveBeenCalledTimes(4);
});

test("a failure is not cached", async () => {
  fetch.mockRejectedValueOnce(new TypeError("Failed to fetch"));
  await expect(client.query(WHO)).rejects.toThrow("Network error: Failed to fetch");
  expect(await client.query(WHO)).toEqual({ who: "nobody" });
});

test("a loading state stays up for 200 ms, and a quiet refetch shows none", async () => {
  const states = [];
  const watch = client.watch(WHO, (state) => states.push(state));
  await vi.advanceTimersByTimeAsync(199);
  expect(states).toEqual([{ loading: true }]);
  await vi.advanceTimersByTimeAsync(1);
  await watch.refetch({ quiet: true });
  expect(states.slice(1)).toEqual(Array(2).fill({ loading: false, data: { who: "nobody" } }));
});

test("login and logout change the cookie, and no earlier user's data is shown again", async () => {
  const states = [];
  client.watch(WHO, ({ data }) => states.push(data?.who));
  await vi.advanceTimersByTimeAsync(200);
  await Promise.all([client.login("a+b"), vi.advanceTimersByTimeAsync(200)]);
  expect(document.cookie).toBe("apollo-token=a%2Bb; Max-Age=604800; Path=/; SameSite=Lax; Secure");
  await Promise.all([client.logout(), vi.advanceTimersByTimeAsync(200)]);
  expect(document.cookie).toMatch(/^apollo-token=; Max-Age=0; Path=\//);
  expect(states).toEqual([undefined, "nobody", undefined, "Bearer a+b", undefined, "nobody"]);
});

test("a slow reply from before a logout is dropped, and a failed reset is only logged", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const slow = new Promise((resolve) => setTimeout(resolve, 5000, reply({ data: { who: "secret" } })));
  fetch.mockReturnValueOnce(slow).mockResolvedValueOnce(reply({ errors: [{ message: "No" }] }));
  const states = [];
  client.watch(WHO, (state) => states.push(state));
  await Promise.all([client.logout(), vi.advanceTimersByTimeAsync(5000)]);
  expect(log).toHaveBeenCalledExactlyOnceWith("Error on cache reset (logout): GraphQL error: No");
  expect(JSON.stringify(states)).not.toContain("secret");
  expect(await client.query(WHO)).toEqual({ who: "nobody" });
});
