import { expect, test } from "vitest";
import { backendSettings } from "./backend.ts";

test.each([
  [undefined, { url: "/graphql" }],
  [{ url: " /api/graphql/ " }, { url: "/api/graphql" }],
  [{ url: "https://api.example.com/gql" }, { websocketUrl: "wss://api.example.com/gql" }],
  [
    { baseUrl: "http://localhost:4001", websocketUrl: "/live" },
    { url: "http://localhost:4001/graphql", websocketUrl: "ws://localhost:4001/live" },
  ],
])("the backend %j has the addresses %j", (given, expected) => {
  expect(backendSettings.backend.parse(given)).toMatchObject(expected);
});

test.each([
  { url: "graphql" },
  { url: "/" },
  { url: "//example.com" },
  { websocketUrl: "https://example.com" },
  { clientName: "é\n" },
])("%j is refused", (given) => expect(backendSettings.backend.safeParse(given).success).toBe(false));
