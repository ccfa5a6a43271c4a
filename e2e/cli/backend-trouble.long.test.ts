import { spawnSync } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { copyFileSync, existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../renderer/browser/graphql/index.ts";
import { SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";
import { BackendProject, FORM } from "../../scripts/support/backend-project.ts";
import { listen } from "../../services/listen.ts";

function project(env = {}) {
  const backend = new BackendProject(env);
  onTestFinished(() => backend.remove());
  return backend;
}

async function send({ url }, content = undefined) {
  const answers = { name: randomUUID(), file: content ? [new File([content], "scan.txt")] : [] };
  const variables = { input: { formId: FORM.id, key: randomUUID(), answers } };
  return (await createClient({ url }).mutate({ ...SUBMIT_FORM, variables })).submitForm;
}

const sendMany = (backend, length, content = undefined) =>
  Promise.all(Array.from({ length }, () => send(backend, content)));
const storedIds = async (backend) =>
  (await backend.ask("{ submissions(first: 200) { items { id } } }")).submissions.items.map(({ id }) => id).sort();
const idsOf = (results) => results.map(({ id }) => id).sort();
const health = async (backend) => (await backend.fetch("/health")).status;

test("a backup copied over a killed backend's file is refused, and `site restore` puts it in place", async () => {
  const backend = project();
  const backup = join(backend.folder, "backup.db");
  await backend.start();
  const early = await sendMany(backend, 40);
  expect(backend.run(["backup", backup]).stdout).toContain("Backed up 40 submissions");
  await sendMany(backend, 60, randomBytes(50_000));
  expect(backend.run(["restore", backup])).toMatchObject({ status: 2, stderr: expect.stringContaining("in use") });
  await backend.kill();

  copyFileSync(backup, backend.database);
  await expect(backend.start()).rejects.toThrow("is damaged");
  expect(backend.run(["restore", backup]).status).toBe(0);
  expect([backup, backend.database].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  await backend.start();
  const late = await send(backend);
  await backend.logIn();
  expect(await storedIds(backend)).toEqual(idsOf([...early, late]));
});

test.runIf(existsSync("/proc/self/status"))(
  "20 uploads of 10 MB at once, and then 60, take under 350 MB",
  async () => {
    const backend = project();
    await backend.start();
    const content = new Blob([randomBytes(10_000_000)]);
    for (const count of [20, 60]) {
      expect(idsOf(await sendMany(backend, count, content)).filter(Boolean)).toHaveLength(count);
      const peakKiB = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${backend.process.pid}/status`, "utf8"))[1];
      const megabytes = Math.round((peakKiB * 1024) / 1e6);
      console.log(`Peak memory after ${count} uploads at once: ${megabytes} MB`);
      expect(megabytes).toBeLessThan(350);
    }
  },
  240_000,
);

/** Gives the command a disk of 24 MB at data/, which no other process sees. Needs Linux's user namespaces. */
const ON_A_SMALL_DISK = [
  "unshare",
  "-Urm",
  "sh",
  "-c",
  'cp -r data seed && mount -t tmpfs -o size=24m tmpfs data && cp seed/* data && exec "$@"',
  "sh",
];
const canMount = spawnSync("unshare", ["-Urm", "true"]).status === 0;

test.runIf(canMount)("on a full disk health says 503, and staff can log in and make room", async () => {
  const backend = project();
  await backend.start({ wrapper: ON_A_SMALL_DISK });
  const accepted = [];
  let result;
  for (const bytes of [1_000_000, 50_000, 0])
    while ((result = await send(backend, bytes ? randomBytes(bytes) : undefined)).id) accepted.push(result);
  expect(result.formErrors).toEqual([expect.stringContaining("try again")]);
  expect([await health(backend), backend.log]).toEqual([503, expect.stringContaining("SQLITE_FULL")]);

  await backend.logIn();
  for (const { id } of accepted.splice(0, 6)) await backend.ask(`mutation { deleteSubmission(id: "${id}") }`);
  await expect.poll(() => health(backend)).toBe(200);
  accepted.push(await send(backend));
  expect(await storedIds(backend)).toEqual(idsOf(accepted));
});

test("a variable that would do nothing gets a warning at the start", async () => {
  const site = await listen(({ url }) => Response.json(url.endsWith("/forms.json") ? ["/forms/jobs.json"] : FORM), {
    port: 0,
  });
  onTestFinished(site.close);
  const recipients = { SITE_NOTIFY_TO_JOBS: "a@example.com", SITE_NOTIFY_TO_JOB: "b@example.com" };
  // Nothing is submitted, so no mail is sent.
  const backend = project({ ...recipients, SITE_SMTP_URL: site.url.replace("http", "smtp"), SITE_CAPTCHA_SECRET: "x" });
  await backend.start({ args: ["--site", site.url] });
  await expect
    .poll(() => backend.log.match(/^WARNING: .*/gm))
    .toEqual([
      "WARNING: SITE_NOTIFY_TO_JOB names no form. The site's are: jobs.",
      "WARNING: SITE_CAPTCHA_SECRET is not used, because the site.config.ts here has no `captcha`.",
    ]);
});

test("a site without the forms gets a warning at the start, and 503 from health", async () => {
  const site = await listen(() => new Response("", { status: 404 }), { port: 0 });
  onTestFinished(site.close);
  const backend = project();
  await backend.start({ args: ["--site", site.url] });
  expect([await health(backend), backend.log]).toEqual([503, expect.stringMatching(/^WARNING: The site has no forms/)]);
});
