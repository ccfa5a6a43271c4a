// Sends 2,000 submissions from 50 clients while the backend is killed and restarted, then counts what it holds.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { FormDefinition } from "../renderer/forms/rules/definition.ts";
import { SUBMIT_FORM, type SubmissionResult } from "../renderer/forms/rules/submission.ts";
import { type Client, ClientError, createClient } from "../renderer/browser/graphql/index.ts";
import type { Submission } from "../renderer/staff/schema-types.ts";

const SUBMISSIONS = 2000;
const CLIENTS = 50;
const KILL_EVERY = 180;
const GIVE_UP_MS = 120_000;
const STAFF = { email: "soak@example.com", password: crypto.randomUUID() };
const FORM: FormDefinition = {
  id: "soak",
  title: "Soak",
  thankYouPath: null,
  fields: [
    { type: "text", name: "number", label: "Number", validation: "required" },
    { type: "file", name: "file", label: "File" },
  ],
};

const root = join(import.meta.dirname, "..");
const site = join(root, "bin", "site.js");
const folder = mkdtempSync(join(tmpdir(), "site-soak-"));
// A project of its own, so that no .env or setting can point this at a real database or mail server.
const options = { cwd: folder, env: { SITE_RATE_REQUESTS: "1000000", SITE_RATE_SUBMISSIONS: "1000000" } };
const counts = { kills: 0, retries: 0, doubles: 0 };
const acknowledged = new Map<number, Set<string>>();
let backend: ChildProcess | undefined;
let url = "";

const fileOf = (number: number): string | undefined => (number % 5 === 0 ? `file ${number}\n`.repeat(5000) : undefined);

function createProject(): void {
  for (const name of ["site", "dist/forms"]) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  writeFileSync(
    join(folder, "site/site.config.ts"),
    'export default { brand: "Soak", origin: "https://example.com" };',
  );
  writeFileSync(join(folder, "dist/404.html"), "");
  writeFileSync(join(folder, "dist/forms/soak.json"), JSON.stringify(FORM));
  const added = spawnSync(process.execPath, [site, "staff", "add", STAFF.email], { ...options, input: STAFF.password });
  if (added.status !== 0) throw new Error(String(added.stderr));
}

async function restart(): Promise<void> {
  if (backend) {
    backend.kill("SIGKILL");
    await once(backend, "exit");
    counts.kills += 1;
  }
  const port = url ? new URL(url).port : "0";
  const child = spawn(process.execPath, [site, "backend", "--port", port], options);
  backend = child;
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  url = await new Promise((resolve, reject) => {
    child.stdout.once("data", (text) => resolve(/http\S+/.exec(String(text))?.[0] ?? ""));
    child.once("close", () => reject(new Error(`The backend did not start:\n${log}`)));
  });
}

/** As a visitor would: the same key again until it is acknowledged. */
async function send(client: Client, number: number): Promise<string> {
  const text = fileOf(number);
  const answers = { number: String(number), file: text ? [new File([text], "file.txt")] : [] };
  const variables = { input: { formId: FORM.id, key: `key-${number}`, answers } };
  for (const deadline = Date.now() + GIVE_UP_MS; ; counts.retries += 1) {
    try {
      const { submitForm } = await client.mutate<{ submitForm: SubmissionResult }>({ ...SUBMIT_FORM, variables });
      if (submitForm.id) return submitForm.id;
      throw new Error(`Submission ${number} was refused: ${JSON.stringify(submitForm)}`);
    } catch (error) {
      if (!(error instanceof ClientError && error.networkError) || Date.now() > deadline) throw error;
      await sleep(200 + Math.random() * 400);
    }
  }
}

async function sendAll(): Promise<void> {
  let next = 0;
  let restarts = Promise.resolve();
  async function runClient(): Promise<void> {
    const client = createClient({ url, timeoutMs: 30_000 });
    while (next < SUBMISSIONS) {
      const number = next++;
      const isDoubleClick = number % 7 === 0;
      if (isDoubleClick) counts.doubles += 1;
      const ids = await Promise.all(Array.from({ length: isDoubleClick ? 2 : 1 }, () => send(client, number)));
      acknowledged.set(number, new Set(ids));
      // The last kill comes straight after the last acknowledgement, when no retry can make up for a loss.
      if (acknowledged.size % KILL_EVERY === 0 || acknowledged.size === SUBMISSIONS) restarts = restarts.then(restart);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, runClient));
  await restarts;
}

/** Reads everything back as staff would, and lists what differs from what was acknowledged. */
async function findFaults(): Promise<string[]> {
  const client = createClient({ url });
  const { login } = await client.mutate<{ login: { token: string } }>({
    operationName: "LogIn",
    query:
      "mutation LogIn($email: String!, $password: String!) { login(email: $email, password: $password) { token } }",
    variables: STAFF,
  });
  Object.assign(globalThis, { document: { cookie: `apollo-token=${login.token}` } });
  const query = `query All($after: String) {
    submissions(first: 200, after: $after) { next items { id entries { value files { id } } } }
  }`;
  const stored: Submission[] = [];
  let after: string | null = null;
  do {
    const { submissions }: { submissions: { next: string | null; items: Submission[] } } = await client.query({
      operationName: "All",
      query,
      variables: { after },
    });
    stored.push(...submissions.items);
    after = submissions.next;
  } while (after);

  const faults = stored.length === SUBMISSIONS ? [] : [`${stored.length} submissions are stored.`];
  for (const [number, ids] of acknowledged) {
    const copies = stored.filter(({ entries }) => entries[0]?.value === String(number));
    const [copy] = copies;
    if (!copy || copies.length > 1) faults.push(`Submission ${number} is stored ${copies.length} times.`);
    else if (ids.size > 1 || !ids.has(copy.id)) faults.push(`Submission ${number} was acknowledged with another id.`);
    const file = copy?.entries[1]?.files[0];
    const text = file && (await (await client.download(`/files/${file.id}`)).text());
    if (text !== fileOf(number)) faults.push(`The file of submission ${number} differs.`);
  }
  return faults;
}

try {
  createProject();
  await restart();
  const start = performance.now();
  await sendAll();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${acknowledged.size} submissions from ${CLIENTS} clients were acknowledged in ${seconds} s.`);
  console.log(`${counts.kills} kills, ${counts.retries} retries, ${counts.doubles} double clicks.`);
  const faults = await findFaults();
  console.log(faults.join("\n") || "Each is stored exactly once, with its file intact.");
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  if (backend?.kill("SIGKILL")) await once(backend, "exit");
  rmSync(folder, { recursive: true, force: true });
}
