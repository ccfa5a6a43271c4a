import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createClient } from "@libsql/client";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";
import { ROOT, temporaryFolder } from "../../../e2e/support/site-command.ts";

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

async function mailServer() {
  const mail = { down: false, messages: [], envelopes: [], busy: [] };
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    onConnect: (_, done) => done(mail.down ? Object.assign(new Error("Down"), { responseCode: 421 }) : null),
    onAuth: ({ username, password }, _, done) => done(null, password === "p@ss" ? { user: username } : {}),
    onRcptTo: ({ address }, _, done) =>
      done(mail.busy.includes(address) ? Object.assign(new Error("Later"), { responseCode: 451 }) : null),
    async onData(stream, { envelope }, done) {
      mail.messages.push(await text(stream));
      mail.envelopes.push(envelope.rcptTo.map(({ address }) => address).join());
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const SITE_SMTP_URL = `smtp://site:p%40ss@127.0.0.1:${server.server.address().port}`;
  return { mail, env: { SITE_SMTP_URL, SITE_NOTIFY_TO: "a@example.com, b@example.com" } };
}

test("a notification holds no answer, and is sent once the mail server is back", async () => {
  const { mail, env } = await mailServer();
  const { submit, logs, clock } = await testBackend({ env });
  mail.down = true;
  expect((await submit({ name: "Private Person" })).id).not.toBeNull();
  await until(() => expect(logs[1]).toBe("Could not send a notification (SMTP 421). Trying again in 1 s."));
  mail.down = false;
  clock.now += 1000;
  await until(() => expect(mail.messages).toHaveLength(1));
  expect(mail.messages[0]).toMatch(
    /To: a@example.com, b@example.com.*Subject: New submission: Contact us.*\/staff\/inbox/s,
  );
  expect(mail.messages[0]).not.toContain("Private");
});

test("what is due survives a restart and is sent once, and possible spam waits for company", async () => {
  const { mail, env } = await mailServer();
  mail.down = true;
  const first = await testBackend({ env });
  await first.submit({ name: "Ann" });
  await first.stop();
  mail.down = false;
  const second = await testBackend({ env, root: first.root });
  await until(() => expect(mail.messages).toHaveLength(1));
  await second.submit({ name: "Robot" }, { honeypot: "x" });
  await second.submit({ name: "Bo" });
  await until(() => expect(mail.messages[1]).toMatch(/Subject: 2 new submissions.*possible spam/s));

  await second.submit({ name: "Autofilled" }, { honeypot: "x" });
  second.clock.now += 3_600_000;
  await second.submit({ name: "Robot" }, { honeypot: "y" });
  await until(() => expect(mail.messages[2]).toContain("(possible spam)"));
});

test("a recipient who is turned down is logged, shown and tried again alone, under the same id", async () => {
  const { mail, env } = await mailServer();
  const { submit, logs, clock, stored } = await testBackend({ env });
  mail.busy = ["b@example.com"];
  await submit({ name: "Ann" });
  await until(() => expect(logs[1]).toBe("Could not send a notification (SMTP 451). Trying again in 1 s."));
  expect(await stored({ undelivered: true })).toHaveLength(1);
  clock.now += 1000;
  await until(() => expect(logs[2]).toBe("Could not send a notification (SMTP 451). Trying again in 2 s."));
  mail.busy = [];
  clock.now += 2000;
  await until(async () => expect(await stored({ undelivered: true })).toEqual([]));
  expect(mail.envelopes).toEqual(["a@example.com", "b@example.com"]);
  expect(new Set(mail.messages.map((message) => /^Message-ID: (.+)/m.exec(message)[1])).size).toBe(1);
});

test("a form can have recipients of its own", async () => {
  const { mail, env } = await mailServer();
  const { submit } = await testBackend({ env: { ...env, SITE_NOTIFY_TO_QUOTE: "Sales@example.com" } });
  await submit({ name: "Ann" }, { formId: "quote" });
  await submit({ name: "Bo" });
  await until(() => expect(mail.envelopes).toEqual(["sales@example.com", "a@example.com,b@example.com"]));
});

test("mail that was due in format 1 is sent after the migration", async () => {
  const { mail, env } = await mailServer();
  const path = join(temporaryFolder(), "old.db");
  copyFileSync(join(ROOT, "e2e/fixtures/database/format-1.db"), path);
  await createClient({ url: `file:${path}` }).execute("UPDATE submissions SET mail_due = (position = 1)");
  await testBackend({ env: { ...env, SITE_DATABASE_URL: path } });
  await until(() => expect(mail.envelopes).toEqual(["a@example.com,b@example.com"]));
  expect(mail.messages[0]).toContain("Subject: New submission: Contact us");
});
