import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { client, IN_PREVIEW } from "../support/host-contract.ts";
import { startWorker } from "../support/host-processes.ts";
import { startHostSite, writeFiles } from "../support/host-site.ts";
import { temporaryFolder } from "../support/site-command.ts";

const site = await startHostSite();
const exported = await site.build("cloudflare", { previewOrigin: "https://preview.kitchen.example" });

// A Worker that is over its quota, as Cloudflare answers for it.
const spent = join(temporaryFolder(), "dist");
cpSync(exported, spent, { recursive: true });
cpSync(`${exported}.host`, `${spent}.host`, { recursive: true });
writeFiles(`${spent}.host`, { "worker.mjs": "export default { fetch: () => new Response(null, { status: 429 }) };" });

const hosts = [
  await startWorker(spent, site.environment),
  await startWorker(exported, site.environment, "wrangler.preview.json"),
];
const [visit, preview] = hosts.map(client);
afterAll(() => Promise.all([site, ...hosts].map(({ close }) => close())));

test("on Cloudflare with a preview origin, visitors get pages, redirects and the 404 page without the Worker", async () => {
  const paths = ["/", "/recipes/soup", "/old", "/old/", "/nothing", "/hooks/prismic", "/graphql"];
  const statuses = await Promise.all(paths.map(async (path) => (await visit(path)).status));
  expect(statuses).toEqual([200, 200, 301, 301, 404, 429, 429]);
});

test("and editors are led to the second Worker, which shows drafts", async () => {
  const { headers } = await visit("/preview?token=abc");
  expect(headers.get("location")).toBe("https://preview.kitchen.example/preview?token=abc");
  expect((await preview("/preview?token=abc")).headers.get("location")).toBe("/");
  expect(await (await preview("/recipes/soup", IN_PREVIEW)).text()).toContain("Draft soup");
});
