import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test, vi } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";
import { listen } from "../../listen.ts";
import { readSettings } from "../settings.ts";

const SECRET = `whsec_${Buffer.from("a fictional secret of 32 letters").toString("base64")}`;
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

async function withCrm() {
  const crm = { status: 200, posts: [] };
  const server = await listen(
    async (request) => {
      const payload = new Webhook(SECRET).verify(await request.text(), Object.fromEntries(request.headers));
      crm.posts.push({ id: request.headers.get("webhook-id"), payload });
      return new Response(null, { status: crm.status, headers: { location: "/elsewhere" } });
    },
    { port: 0 },
  );
  onTestFinished(server.close);
  const backend = await testBackend({ env: { SITE_WEBHOOK_URL: server.url, SITE_WEBHOOK_SECRET: SECRET } });
  const deliveryOf = async (id) =>
    (await backend.asAdmin(`{ submission(id: "${id}") { deliveries { status attempts problem } } }`)).submission
      .deliveries[0];
  return { ...backend, crm, deliveryOf };
}

test("a lead is posted once, signed, with its answers and source", async () => {
  const { submit, crm, deliveryOf } = await withCrm();
  const more = { key: "k", source: { page: "/contact", utm: { utm_campaign: "fall" } } };
  const { id } = await submit({ name: "Søren" }, more);
  await submit({ name: "Søren" }, more);
  await until(async () => expect(await deliveryOf(id)).toEqual({ status: "DELIVERED", attempts: 1, problem: null }));
  const data = { id, formId: "contact", lang: "en-us", answers: { name: "Søren" }, source: more.source };
  expect(crm.posts).toMatchObject([{ id, payload: { type: "submission.received", data } }]);
});

test("a failure is retried under the same id, given up on in the end, and can be sent again", async () => {
  const { submit, crm, clock, deliveryOf, database, asAdmin, stored, logs } = await withCrm();
  crm.status = 302;
  const { id } = await submit({ name: "Ann" });
  await until(async () =>
    expect(await deliveryOf(id)).toEqual({ status: "PENDING", attempts: 1, problem: "status 302" }),
  );
  await database.execute("UPDATE deliveries SET attempts = 131");
  clock.now += 1000;
  await until(async () => expect((await deliveryOf(id)).status).toBe("FAILED"));
  expect(await stored({ undelivered: true })).toMatchObject([{ id }]);
  expect(logs.slice(1)).toEqual([
    "Could not send a webhook (status 302). Trying again in 1 s.",
    "Could not send a webhook (status 302). Staff can send it again from the inbox.",
  ]);

  crm.status = 204;
  expect(await asAdmin("mutation { sendAgain }")).toEqual({ sendAgain: 1 });
  const { auditLog } = await asAdmin("{ auditLog { items { action detail } } }");
  expect(auditLog.items).toContainEqual({ action: "SENT_AGAIN", detail: "1 delivery" });
  await until(async () => expect(await stored({ undelivered: true })).toEqual([]));
  expect(crm.posts.map((post) => post.id)).toEqual([id, id, id]);
});

test("possible spam waits until a person takes it for real", async () => {
  const { submit, crm, asAdmin, deliveryOf, stored } = await withCrm();
  const [robot, autofilled, plain] = [
    await submit({ name: "Robot" }, { honeypot: "x" }),
    await submit({ name: "Autofilled" }, { honeypot: "x" }),
    await submit({ name: "Plain" }),
  ];
  await until(() => expect(crm.posts).toMatchObject([{ id: plain.id }]));
  await asAdmin(
    `mutation { a: setState(id: "${robot.id}", state: SPAM) b: setState(id: "${autofilled.id}", state: NEW) }`,
  );
  await until(() => expect(crm.posts).toMatchObject([{ id: plain.id }, { id: autofilled.id }]));
  expect((await deliveryOf(robot.id)).status).toBe("HELD");
  expect(await stored({ possibleSpam: true })).toMatchObject([{ id: robot.id }]);
});

test("half a webhook's settings, or a weak secret, is refused without being repeated", () => {
  const SITE_WEBHOOK_URL = "https://crm.example.com/leads";
  expect(() => readSettings({ SITE_WEBHOOK_URL })).toThrow("need both");
  expect(() => readSettings({ SITE_WEBHOOK_URL, SITE_WEBHOOK_SECRET: "hunter2!" })).toThrow(
    /^SITE_WEBHOOK_SECRET must(?!.*hunter2)/,
  );
});
