import { expect, test } from "vitest";
import { configSchema } from "../../renderer/definition/config/config.ts";
import { backendFaults, originFaults } from "./launch-faults.ts";

const project = (settings) => ({ config: configSchema.parse({ brand: "B", origin: "https://acme.org", ...settings }) });

test.each([
  ["https://www.wrenfield.example", true],
  ["https://EXAMPLE.com/", true],
  ["https://shop.example.org", true],
  ["https://acme.test", true],
  ["http://localhost:3000", true],
  ["http://127.0.0.1:8080", true],
  ["https://myexample.com", false],
  ["https://test.acme.org", false],
])("%s is a placeholder: %s", (origin, isPlaceholder) => {
  expect(originFaults(project({ origin })).length > 0).toBe(isPlaceholder);
});

test.each([
  [{}, "static", false],
  [{ proxyTo: "http://127.0.0.1:4001" }, "static", true],
  [{ proxyTo: "http://127.0.0.1:4001" }, "netlify", false],
  [{ proxyTo: "https://api.acme.org" }, "cloudflare", true],
  [{ url: "https://api.acme.org/graphql" }, "vercel", true],
  [{ url: "http://localhost:4001/graphql" }, "static", false],
])("the backend %j takes forms on %s: %s", (backend, target, works) => {
  expect(backendFaults(project({ backend }), target).length === 0).toBe(works);
});
