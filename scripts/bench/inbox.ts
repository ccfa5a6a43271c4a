// Times the inbox's queries over HTTP on a large database: `tsx scripts/bench/inbox.ts [REQUESTS]`.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { LIST } from "../../renderer/staff/requests/queries.ts";
import type { SubmissionFilter, SubmissionPage } from "../../renderer/staff/schema-types.ts";
import { connectToFile } from "../../services/backend/database/database-file.ts";
import { searchText } from "../../services/backend/database/search-text.ts";
import { BackendProject } from "../support/backend-project.ts";

const REQUESTS = Number(process.argv[2] ?? 500_000);
const RUNS = 7;
const BATCH = 5000;
const [START, END] = [Date.parse("2023-01-01"), Date.parse("2026-01-01")];
const TARGET_MS = { list: 100, search: 500 };

const FORMS = ["Appointment request", "Appointment request", "Appointment request", "Group quote", "Job application"];
const FIRST_NAMES = ["Ann", "José", "Søren", "Thảo", "Margaret", "Walter", "Inés", "Harold", "Ruth", "Luis", "Dee"];
const LAST_NAMES = ["Nguyễn", "O’Brien", "García", "Holm", "Okafor", "Smith", "Park", "Weiß", "Navarro"];
const MESSAGES = ["", "My aid whistles when I chew. Please call in the morning.", "I would like a hearing exam soon."];

/** A fictional request. The newest 2% wait, and the rest are done or spam. */
function rowOf(n: number): Record<string, unknown> {
  const pick = <T>(list: T[]): T => list[n % list.length] as T;
  const digest = createHash("sha256").update(String(n)).digest("hex");
  const id = digest.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
  const answers = {
    name: `${pick(FIRST_NAMES)} ${pick(LAST_NAMES)}`,
    email: `person${n}@example.com`,
    phone: `(202) 555-${String(n % 10_000).padStart(4, "0")}`,
    born: `0${1 + (n % 9)}/${10 + (n % 19)}/${1930 + (n % 41)}`,
    message: pick(MESSAGES),
  };
  const time = START + ((END - START) * n) / REQUESTS;
  const state = n > REQUESTS * 0.98 ? pick(["NEW", "IN_PROGRESS"]) : n % 23 ? "DONE" : "SPAM";
  const campaign = n % 3 ? `campaign-${n % 31}` : null;
  return {
    id,
    fingerprint: digest,
    answers_digest: digest.slice(32),
    form_id: pick(FORMS).toLowerCase().replace(" ", "-"),
    form_title: pick(FORMS),
    received_at: new Date(time).toISOString(),
    answered_at: state === "NEW" ? null : new Date(time + (n % 3000) * 60_000).toISOString(),
    spam_reason: n % 23 ? null : "HONEYPOT",
    entries: JSON.stringify(Object.entries(answers).map(([name, value]) => ({ name, label: name, value, files: [] }))),
    search_text: searchText([...Object.values(answers), pick(FORMS), campaign ?? "", id]),
    lang: n % 7 ? "en-us" : "es-us",
    campaign,
    state,
    assignee: state === "NEW" ? null : `agent${n % 13}@example.com`,
  };
}

/** Writes the rows directly: a commit for each would take an hour. */
async function fill(path: string): Promise<void> {
  const client = connectToFile(path);
  await client.executeMultiple("PRAGMA synchronous = OFF; PRAGMA cache_size = -400000");
  const columns = Object.keys(rowOf(0));
  const sql = `INSERT INTO submissions (${columns.join()}) SELECT ${columns.map((_, at) => `value ->> ${at}`).join()} FROM json_each(?)`;
  for (let first = 0; first < REQUESTS; first += BATCH) {
    const rows = Array.from({ length: Math.min(BATCH, REQUESTS - first) }, (_, n) => Object.values(rowOf(first + n)));
    await client.execute(sql, [JSON.stringify(rows)]);
  }
  await client.executeMultiple(`
    INSERT INTO deliveries SELECT position, 'webhook', iif(position % 1000, 'DELIVERED', 'FAILED'), 1, 0,
      iif(position % 1000, NULL, 'status 503') FROM submissions;
    PRAGMA wal_checkpoint(TRUNCATE)`);
  client.close();
}

const CASES: Record<string, SubmissionFilter> = {
  Waiting: { states: ["NEW", "IN_PROGRESS"] },
  All: {},
  Done: { states: ["DONE"] },
  "Possible spam": { states: ["NEW"], possibleSpam: true },
  Undelivered: { undelivered: true },
  "A person": { assignee: "agent3@example.com" },
  Nobody: { assignee: "" },
  "A form": { formId: "appointment-request" },
  "A campaign": { campaign: "campaign-7" },
  "No campaign": { campaign: "" },
  "A language": { lang: "es-us" },
  "The main language": { lang: "en-us" },
  "A month": { from: "2024-06-01T00:00:00Z", until: "2024-07-01T00:00:00Z" },
  "Done, a form, a language and a year": {
    states: ["DONE"],
    formId: "appointment-request",
    lang: "en-us",
    from: "2025-01-01T00:00:00Z",
  },
  "Search: a name": { search: "soren holm" },
  "Search: an address": { search: "person1234@example.com" },
  "Search: a phone number": { search: "202-555-0143" },
  "Search: a date": { search: "1950-03-15" },
  "Search: a form's title": { search: "appointment request" },
  "Search: no match": { search: "zebra" },
};

async function medianMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1] ?? NaN);
}

const backend = new BackendProject();
try {
  await fill(backend.database);
  const start = performance.now();
  await backend.start();
  const [megabytes, seconds] = [statSync(backend.database).size / 1e6, (performance.now() - start) / 1000];
  console.log(`${REQUESTS} requests in ${Math.round(megabytes)} MB. The backend started in ${seconds.toFixed(1)} s.\n`);
  await backend.logIn();

  console.log(`| Query | Matches | Median of ${RUNS} | Target |\n|---|---|---|---|`);
  for (const [name, filter] of Object.entries(CASES)) {
    const ask = (): Promise<{ page: SubmissionPage }> => backend.ask(LIST, { filter, order: "OLDEST_FIRST" });
    const [{ page }, ms, target] = [await ask(), await medianMs(ask), TARGET_MS[filter.search ? "search" : "list"]];
    console.log(`| ${name} | ${page.total} | ${ms} ms | ${target} ms${ms > target ? ", missed" : ""} |`);
  }
  const overview = '{ overview(from: "2025-10-09T00:00:00Z", weeks: 12) { total } }';
  console.log(`| Overview of 12 weeks | | ${await medianMs(() => backend.ask(overview))} ms | |`);
} finally {
  await backend.remove();
}
