// Sends 2,000 leads from 50 clients while the backend and a CRM are killed and restarted, then counts what each holds.
import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, ClientError, createClient } from "../renderer/browser/graphql/index.ts";
import { SUBMIT_FORM, type SubmissionResult } from "../renderer/forms/rules/submission.ts";
import type { Submission, SubmissionPage } from "../renderer/staff/schema-types.ts";
import { BackendProject, FORM } from "./support/backend-project.ts";
import type { Received } from "./support/crm.ts";

const LEADS = 2000;
const CLIENTS = 50;
const KILL_BACKEND_EVERY = 180;
const KILL_CRM_EVERY = 270;
const GIVE_UP_MS = 120_000;
const SITE_WEBHOOK_SECRET = `whsec_${randomBytes(32).toString("base64")}`;

const crmFolder = mkdtempSync(join(tmpdir(), "site-crm-"));
const crmFile = join(crmFolder, "leads.jsonl");
const counts = { backendKills: 0, crmKills: 0, retries: 0, doubles: 0 };
const acknowledged = new Map<number, Set<string>>();
let crm: ChildProcess | undefined;

async function startCrm(port: string): Promise<string> {
  const args = ["--import", "tsx", join(import.meta.dirname, "support/crm.ts"), port, crmFile];
  const child = (crm = spawn(process.execPath, args, {
    env: { SITE_WEBHOOK_SECRET },
    stdio: ["ignore", "pipe", "inherit"],
  }));
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (text) => resolve(String(text).trim()));
    child.once("close", () => reject(new Error("The CRM did not start.")));
  });
}

const killCrm = async (): Promise<unknown> => crm?.kill("SIGKILL") && once(crm, "exit");

const SITE_WEBHOOK_URL = await startCrm("0");
const backend = new BackendProject({ SITE_WEBHOOK_URL, SITE_WEBHOOK_SECRET });

async function restartCrm(): Promise<void> {
  await killCrm();
  counts.crmKills += 1;
  await startCrm(new URL(SITE_WEBHOOK_URL).port);
}

async function restartBackend(): Promise<void> {
  await backend.kill();
  counts.backendKills += 1;
  await backend.start();
}

const fileOf = (number: number): string | undefined => (number % 5 === 0 ? `file ${number}\n`.repeat(5000) : undefined);

/** As a visitor would: the same key again until it is acknowledged. */
async function send(client: Client, number: number): Promise<string> {
  const text = fileOf(number);
  const answers = { name: String(number), file: text ? [new File([text], "file.txt")] : [] };
  const variables = { input: { formId: FORM.id, key: `key-${number}`, answers } };
  for (const deadline = Date.now() + GIVE_UP_MS; ; counts.retries += 1) {
    try {
      const { submitForm } = await client.mutate<{ submitForm: SubmissionResult }>({ ...SUBMIT_FORM, variables });
      if (submitForm.id) return submitForm.id;
      throw new Error(`Lead ${number} was refused: ${JSON.stringify(submitForm)}`);
    } catch (error) {
      if (!(error instanceof ClientError && error.networkError) || Date.now() > deadline) throw error;
      await sleep(200 + Math.random() * 400);
    }
  }
}

async function sendAll(): Promise<void> {
  let next = 0;
  let [backendRestarts, crmRestarts] = [Promise.resolve(), Promise.resolve()];
  async function runClient(): Promise<void> {
    const client = createClient({ url: backend.url, timeoutMs: 30_000 });
    while (next < LEADS) {
      const number = next++;
      const isDoubleClick = number % 7 === 0;
      if (isDoubleClick) counts.doubles += 1;
      const ids = await Promise.all(Array.from({ length: isDoubleClick ? 2 : 1 }, () => send(client, number)));
      const { size } = acknowledged.set(number, new Set(ids));
      // The last kill comes straight after the last acknowledgement, when no retry can make up for a loss.
      if (size % KILL_BACKEND_EVERY === 0 || size === LEADS) backendRestarts = backendRestarts.then(restartBackend);
      if (size % KILL_CRM_EVERY === 0) crmRestarts = crmRestarts.then(restartCrm);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, runClient));
  await Promise.all([backendRestarts, crmRestarts]);
}

/** Reads everything back as staff would. */
async function readStored(after: string | null = null): Promise<Submission[]> {
  const query = `query ($after: String) {
    submissions(first: 200, after: $after) { next items { id entries { value files { url } } deliveries { status } } }
  }`;
  const { items, next } = (await backend.ask<{ submissions: SubmissionPage }>(query, { after })).submissions;
  return next ? [...items, ...(await readStored(next))] : items;
}

async function readOnceDelivered(): Promise<Submission[]> {
  for (const deadline = Date.now() + GIVE_UP_MS; ; await sleep(2000)) {
    const stored = await readStored();
    if (Date.now() > deadline || stored.every(({ deliveries }) => deliveries[0]?.status === "DELIVERED")) return stored;
  }
}

async function findFaults(stored: Submission[], received: Received[]): Promise<string[]> {
  const faults = stored.length === LEADS ? [] : [`${stored.length} leads are stored.`];
  for (const [number, ids] of acknowledged) {
    const copies = stored.filter(({ entries }) => entries[0]?.value === String(number));
    const [copy] = copies;
    if (!copy || copies.length > 1) faults.push(`Lead ${number} is stored ${copies.length} times.`);
    else if (ids.size > 1 || !ids.has(copy.id)) faults.push(`Lead ${number} was acknowledged with another id.`);
    const file = copy?.entries[1]?.files[0];
    const text = file && (await (await backend.fetch(file.url)).text());
    if (text !== fileOf(number)) faults.push(`The file of lead ${number} differs.`);

    const posts = received.filter(({ name }) => name === String(number));
    if (posts.length === 0) faults.push(`Lead ${number} never reached the CRM.`);
    if (posts.some(({ id, webhookId }) => id !== copy?.id || webhookId !== id))
      faults.push(`Lead ${number} reached the CRM under another id.`);
  }
  return faults;
}

try {
  await backend.start();
  await sendAll();
  console.log(
    `${acknowledged.size} leads from ${CLIENTS} clients, with ${counts.doubles} double clicks and ${counts.retries} retries.`,
  );
  console.log(`The backend was killed ${counts.backendKills} times, and the CRM ${counts.crmKills} times.`);
  await backend.logIn();
  const stored = await readOnceDelivered();
  const lines = readFileSync(crmFile, "utf8").trim().split("\n");
  console.log(`The CRM received ${lines.length} posts.`);
  const faults = await findFaults(
    stored,
    lines.map((line) => JSON.parse(line) as Received),
  );
  console.log(
    faults.join("\n") || "Each lead is stored once with its file intact, and was delivered under its one id.",
  );
  process.exitCode = faults.length > 0 ? 1 : 0;
} finally {
  await Promise.all([backend.remove(), killCrm()]);
  rmSync(crmFolder, { recursive: true, force: true });
}
