import { expect, test, vi } from "vitest";
import { STAFF, testBackend } from "../../e2e/support/backend.ts";
import { PLAIN_KEY, SUBMIT_FORM } from "../../renderer/forms/rules/submission.ts";

const HOUR_MS = 3_600_000;
const LIST = `query ($filter: SubmissionFilter, $after: String, $first: Int! = 50) {
  submissions(filter: $filter, order: OLDEST_FIRST, first: $first, after: $after) { total next items { summary } } }`;

/** Ann is done after 2 hours, Bo is in progress after 30 minutes, Cy is new and Di is spam. A week lies between Bo and Cy. */
async function withFourLeads() {
  const backend = await testBackend();
  const { submit, asAdmin, clock } = backend;
  const fall = { source: { utm: { utm_campaign: "fall" } } };
  const ann = await submit({ name: "Ann" }, fall);
  const bo = await submit({ name: "Bo" }, { formId: "quote", ...fall });
  clock.now += HOUR_MS / 2;
  await asAdmin(
    `mutation { setState(id: "${bo.id}", state: IN_PROGRESS) assign(id: "${bo.id}", email: "ANN@example.com") }`,
  );
  clock.now += 1.5 * HOUR_MS;
  await asAdmin(`mutation { setState(id: "${ann.id}", state: DONE) }`);
  clock.now += 7 * 24 * HOUR_MS;
  await submit({ name: "Cy" }, { lang: "es-us" });
  const di = await submit({ name: "Di" });
  await asAdmin(`mutation { setState(id: "${di.id}", state: SPAM) }`);
  return { ...backend, ann, bo };
}

test("lists are filtered by state, person, form, campaign, language and date, and count all their pages", async () => {
  const { asAdmin } = await withFourLeads();
  for (const [filter, names] of [
    [{}, "Ann Bo Cy Di"],
    [{ states: ["NEW", "IN_PROGRESS"] }, "Bo Cy"],
    [{ states: [] }, ""],
    [{ assignee: STAFF.email }, "Bo"],
    [{ assignee: "" }, "Ann Cy Di"],
    [{ formId: "contact" }, "Ann Cy Di"],
    [{ formId: "contact", states: ["NEW"] }, "Cy"],
    [{ campaign: "fall" }, "Ann Bo"],
    [{ campaign: "", search: "contact" }, "Cy Di"],
    [{ campaign: "fall", assignee: STAFF.email, search: "FALL" }, "Bo"],
    [{ lang: "es-us" }, "Cy"],
    [{ from: "2026-03-01T07:00:01-05:00" }, "Cy Di"],
    [{ until: "2026-03-02T00:00:00Z" }, "Ann Bo"],
  ]) {
    const pages = [];
    do pages.push((await asAdmin(LIST, { filter, first: 1, after: pages.at(-1)?.next })).submissions);
    while (pages.at(-1).next);
    const found = pages.flatMap(({ items }) => items.map(({ summary }) => summary));
    expect(found.join(" "), JSON.stringify(filter)).toBe(names);
    expect(new Set(pages.map(({ total }) => total))).toEqual(new Set([found.length]));
  }
  await expect(asAdmin(LIST, { filter: { from: "yesterday" } })).rejects.toThrow("filter.from");
  expect(await asAdmin("{ campaigns forms { id } }")).toEqual({
    campaigns: ["fall"],
    forms: [{ id: "quote" }, { id: "contact" }],
  });
});

test("the overview counts by week, form, campaign and time to first answer, without spam", async () => {
  const { asAdmin, ann } = await withFourLeads();
  await asAdmin(`mutation { setState(id: "${ann.id}", state: IN_PROGRESS) }`);
  const { overview } = await asAdmin(`{ overview(from: "2026-02-16T00:00:00Z", weeks: 3) {
    total weeks forms { name count } campaigns { name count } answerTimes medianMinutesToAnswer } }`);
  expect(overview).toEqual({
    total: 3,
    weeks: [0, 2, 1],
    forms: [
      { name: "Contact us", count: 2 },
      { name: "Ask for a quote", count: 1 },
    ],
    campaigns: [
      { name: "fall", count: 2 },
      { name: "", count: 1 },
    ],
    answerTimes: [1, 1, 0, 0, 0, 1],
    medianMinutesToAnswer: 30,
  });
});

test("a note is kept once, and a row shows the answers that editors chose", async () => {
  const { asAdmin, submit, site } = await testBackend();
  const { id } = await submit({ name: "Ann", message: "Elm Street Hearing" });
  site.forms.contact.summary = ["message", "name"];
  const note = (text) => asAdmin(`mutation ($text: String!) { addNote(id: "${id}", text: $text) }`, { text });
  for (const text of ["Called. ", "Called.", "No answer"]) await note(text);
  await expect(note(" ")).rejects.toThrow("1 to 5000 characters");
  await expect(asAdmin(`mutation { assign(id: "${id}", email: "nobody@example.com") }`)).rejects.toThrow("no account");
  expect((await asAdmin(`{ submission(id: "${id}") { summary notes { author text } } }`)).submission).toEqual({
    summary: "Ann · Elm Street Hearing",
    notes: ["Called.", "No answer"].map((text) => ({ author: STAFF.email, text })),
  });
});

test("the audit log tells who opened, exported and deleted what, and holds no answer or search", async () => {
  const { asAdmin, gql, submit, staffHeaders, url } = await testBackend();
  const { id } = await submit({ name: "Quixotic" });
  const agent = await staffHeaders("bo@example.com", "AGENT");
  await asAdmin(LIST);
  for (let times = 0; times < 2; times++) await gql("{ submissions { items { entries { value } } } }", {}, agent);
  const body = JSON.stringify({ search: "quixotic", formId: "contact" });
  await (await fetch(`${url}/export.csv`, { method: "POST", body, headers: await staffHeaders() })).text();
  await asAdmin(`mutation { deleteSubmission(id: "${id}") }`);
  expect((await asAdmin("{ auditLog { items { actor action subject detail } } }")).auditLog.items).toEqual([
    { actor: STAFF.email, action: "DELETED", subject: id, detail: "Contact us, received 2026-03-01" },
    { actor: STAFF.email, action: "EXPORTED", subject: null, detail: "1 as csv; formId: contact; a search" },
    { actor: "bo@example.com", action: "OPENED", subject: id, detail: "Contact us" },
  ]);
});

test("nothing expires until an admin sets a period", async () => {
  const { asAdmin, stored, ann } = await withFourLeads();
  await asAdmin(`mutation { addNote(id: "${ann.id}", text: "Called") }`);
  expect(await asAdmin("{ retentionDays }")).toEqual({ retentionDays: null });
  await expect(asAdmin("mutation { setRetention(days: 0) }")).rejects.toThrow("from 1 to");
  await asAdmin("mutation { setRetention(days: 7) }");
  await vi.waitFor(
    async () => expect((await stored()).map(({ entries }) => entries[0].value)).toEqual(["Di", "Cy"]),
    30_000,
  );
  const { auditLog, retentionDays } = await asAdmin(
    '{ retentionDays auditLog(subject: "retention") { items { action } } }',
  );
  expect([retentionDays, auditLog.items]).toEqual([7, [{ action: "DELETED" }, { action: "DELETED" }]]);
});

test("a post without JavaScript and one with it are one request for a day", async () => {
  const { submit, clock } = await testBackend();
  const plain = () => submit({ name: "Ann" }, { key: PLAIN_KEY });
  const first = await submit({ name: "Ann" });
  expect(await plain()).toEqual(first);
  clock.now += 24 * HOUR_MS;
  const second = await plain();
  expect(second).not.toEqual(first);
  expect([await plain(), await submit({ name: "Ann" })]).toEqual([second, second]);
});

test("under Global Privacy Control only the page is kept", async () => {
  const { gql, asAdmin } = await testBackend();
  const source = { page: "/contact", firstPage: "/", referrer: "a.example", utm: { utm_source: "a" } };
  await gql(
    SUBMIT_FORM.query,
    { input: { formId: "contact", key: "k", answers: { name: "Ann" }, source } },
    { "sec-gpc": "1" },
  );
  const { submissions } = await asAdmin(
    "{ submissions { items { source { page firstPage referrer utm { name } } } } }",
  );
  expect(submissions.items[0].source).toEqual({ page: "/contact", firstPage: null, referrer: null, utm: [] });
});

test("health fails while the site has no forms, and mends by itself", async () => {
  const { url, site, clock } = await testBackend();
  const { forms } = site;
  site.forms = {};
  const health = async () => fetch(`${url}/health`).then(async (reply) => [reply.status, (await reply.json()).faults]);
  expect(await health()).toEqual([503, ["The site has no forms that the backend can read."]]);
  site.forms = forms;
  clock.now += 10_000;
  expect(await health()).toEqual([200, []]);
});
