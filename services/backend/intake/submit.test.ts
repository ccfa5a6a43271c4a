import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";
import { SUBMIT_FORM } from "../../../renderer/forms/rules/submission.ts";
import { createClient } from "../../../renderer/browser/graphql/index.ts";
import { listen } from "../../listen.ts";

const TRY_AGAIN = "Your answers are still here.";

const upload = async (url, answers, key = "key") => {
  const variables = { input: { formId: "contact", key, answers } };
  return (await createClient({ url }).mutate({ ...SUBMIT_FORM, variables })).submitForm;
};

const plainPost = (url, fields) => {
  const body = new FormData();
  for (const [name, value] of Object.entries({ _form: "contact", ...fields })) body.append(name, value);
  return fetch(`${url}/form`, { method: "POST", body, redirect: "manual" });
};

test("answers are stored clean, with their labels, and consent with its wording and time", async () => {
  const { submit, stored } = await testBackend();
  const { id } = await submit({ name: " Nguyễn O'Brien ", phone: "+1 202 555 0143", calls: true });
  const [item] = await stored();
  expect(item).toMatchObject({ id, formTitle: "Contact us", receivedAt: "2026-03-01T12:00:00.000Z", doubt: null });
  expect(item.entries.map(({ label, value }) => [label, value])).toEqual([
    ["Name", "Nguyễn O'Brien"],
    ["Phone", "(202) 555-0143"],
    ["Message", ""],
    ["CV", ""],
    ["Calls", "Yes"],
  ]);
  expect(item.entries[4].consent).toEqual({ wording: "You may call me.", given: true, at: item.receivedAt });
});

test("what cannot be accepted is explained, and nothing is stored", async () => {
  const { submit, stored, url, logs } = await testBackend();
  expect(await submit({})).toEqual({ id: null, formErrors: [], inputErrors: { name: ["Name is required."] } });
  for (const [answers, more, message] of [
    [{ name: "A" }, { formId: "gone" }, "no longer available"],
    [{ name: "A" }, { formId: "../secret" }, "no longer available"],
    [{ name: "A" }, { key: "" }, "1 to 200 characters"],
    ["text", {}, "must be an object"],
    [{ name: Array(5001).fill("") }, {}, "at most 5000 answers"],
  ]) {
    expect(await submit(answers, more)).toMatchObject({ id: null, formErrors: [expect.stringContaining(message)] });
  }
  expect((await upload(url, { name: "A", cv: [new File(["x"], "cv.exe")] })).inputErrors.cv[0]).toContain("cv.exe");
  const large = new File([new Uint8Array(10_000_001)], "cv.pdf");
  expect((await upload(url, { name: "A", cv: [large] })).inputErrors.cv[0]).toContain("10 MB or less");
  expect(logs).toEqual(["Refused a submission: the site has no /forms/gone.json."]);
  expect(await stored()).toEqual([]);
});

test("a repeated key stores once, even all at once, but other answers or files under it are kept", async () => {
  const { url, stored, database } = await testBackend();
  const send = (name, content) => upload(url, { name, cv: [new File([content], "cv.txt")] });
  const results = await Promise.all(Array.from({ length: 6 }, () => send("Ann", "one")));
  expect(new Set(results.map(({ id }) => id)).size).toBe(1);
  await send("Anne", "one");
  await send("Ann", "two");
  await upload(url, { name: "Ann", cv: [new File(["one"], "cv.txt")] }, "another key");
  expect(await stored()).toHaveLength(4);
  expect((await database.execute("SELECT id FROM files")).rows).toHaveLength(4);
});

test("when a file cannot be stored, neither are the answers, and the log holds none of them", async () => {
  const { url, stored, database, logs } = await testBackend();
  const answers = { name: "Private Person", cv: [new File(["x"], "private.txt")] };
  await database.execute("CREATE TRIGGER full BEFORE INSERT ON files BEGIN SELECT RAISE(ABORT, 'Private Person'); END");
  expect(await upload(url, answers)).toEqual({
    id: null,
    formErrors: [expect.stringContaining(TRY_AGAIN)],
    inputErrors: {},
  });
  expect(await stored()).toEqual([]);
  await database.execute("DROP TRIGGER full");
  const { id } = await upload(url, answers);
  expect(logs).toEqual(["Could not store a submission (SQLITE_CONSTRAINT).", `Stored submission ${id} of contact.`]);
});

test("a deleted submission leaves no trace in the database's files", async () => {
  const { url, root, gql, staffHeaders } = await testBackend();
  const { id } = await upload(url, { name: "Quixotic", cv: [new File(["Zanzibar"], "cv.txt")] });
  const onDisk = () =>
    readdirSync(join(root, "data"))
      .map((name) => readFileSync(join(root, "data", name), "latin1"))
      .join();
  expect(onDisk()).toMatch(/Zanzibar/);
  const remove = async () => (await gql(`mutation { deleteSubmission(id: "${id}") }`, {}, await staffHeaders())).data;
  expect([await remove(), await remove()]).toEqual([{ deleteSubmission: true }, { deleteSubmission: false }]);
  expect(onDisk()).not.toMatch(/Quixotic|Zanzibar/i);
});

test("a new build's definition applies at once, and the last one serves while the site is down", async () => {
  const { submit, site } = await testBackend();
  site.forms.contact.fields[2].validation = "required";
  expect((await submit({ name: "A" })).inputErrors).toHaveProperty("message");
  site.forms.contact.fields[2].validation = "";
  expect((await submit({ name: "A" })).id).not.toBeNull();
  site.down = true;
  expect((await submit({ name: "B" })).id).not.toBeNull();
  expect((await submit({ name: "B" }, { formId: "quote" })).formErrors).toEqual([expect.stringContaining(TRY_AGAIN)]);
});

test("a filled honeypot is stored as possible spam", async () => {
  const { submit, stored } = await testBackend();
  const { id } = await submit({ name: "Autofilled" }, { honeypot: "Acme" });
  await submit({ name: "Plain" });
  expect(await stored({ doubtful: true })).toMatchObject([{ id, doubt: "HONEYPOT" }]);
  expect(await stored({ doubtful: false })).toMatchObject([{ doubt: null }]);
});

test("a post without JavaScript is stored, and shares the rate limit", async () => {
  const { url, submit, stored } = await testBackend({
    env: { SITE_RATE_SUBMISSIONS: "2" },
    siteOrigin: "https://a.example",
  });
  const response = await plainPost(url, { name: "Ann", cv: new File(["hello"], "cv.txt") });
  expect([response.status, response.headers.get("location")]).toEqual([303, "https://a.example/thanks"]);
  await submit({ name: "Bo" });
  const refused = await (await plainPost(url, { name: "Cyril" })).text();
  expect(refused).toContain("Too many forms");
  expect(refused).toContain("Cyril");
  expect((await stored()).map(({ entries }) => entries[3].files.length)).toEqual([0, 1]);
});

describe("captcha", () => {
  const good = { success: true, hostname: "www.example.com", action: "submit", score: 0.9 };

  /** Like the real service, the stand-in accepts each token once. The token is the verdict it should get. */
  async function withCaptcha(version = 3, secret = "shh") {
    const used = new Set();
    const service = await listen(
      async (request) => {
        const form = await request.formData();
        const token = form.get("response");
        // A wrong secret looks like a forged token: https://github.com/cubecart/v6/issues/3683
        if (form.get("secret") !== "shh")
          return Response.json({ success: false, "error-codes": ["invalid-input-response"] });
        if (used.has(token)) return Response.json({ success: false, "error-codes": ["timeout-or-duplicate"] });
        used.add(token);
        return token === "outage" ? new Response("", { status: 503 }) : new Response(token);
      },
      { port: 0 },
    );
    onTestFinished(service.close);
    const env = { SITE_CAPTCHA_SECRET: secret, SITE_CAPTCHA_VERIFY_URL: service.url };
    return testBackend({ env, captcha: { siteKey: "key", version } });
  }

  test("only a stale token is refused; the rest is stored for staff to judge", async () => {
    const { submit, stored, url } = await withCaptcha();
    for (const [token, doubt] of [
      [JSON.stringify(good), null],
      [JSON.stringify({ ...good, score: 0.4 }), "CAPTCHA_SUSPECT"],
      [JSON.stringify({ ...good, action: "login" }), "CAPTCHA_SUSPECT"],
      [JSON.stringify({ ...good, hostname: "elsewhere.example" }), "CAPTCHA_SUSPECT"],
      ["outage", "CAPTCHA_UNCHECKED"],
      [null, "CAPTCHA_MISSING"],
    ]) {
      const { id } = await submit({ name: "Ann" }, { captchaToken: token });
      expect((await stored())[0]).toMatchObject({ id, doubt });
    }
    const captchaToken = JSON.stringify({ success: false, "error-codes": ["timeout-or-duplicate"] });
    expect(await submit({ name: "Slow" }, { captchaToken })).toMatchObject({
      id: null,
      formErrors: [expect.stringContaining("robot")],
    });
    expect((await plainPost(url, { name: "No script" })).status).toBe(303);
    expect((await stored()).map(({ doubt }) => doubt).slice(0, 3)).toEqual([
      "CAPTCHA_MISSING",
      "CAPTCHA_MISSING",
      "CAPTCHA_UNCHECKED",
    ]);
  });

  test("version 2 needs no score, and a retry succeeds with its used token while another request cannot", async () => {
    const { submit, stored } = await withCaptcha(2);
    const more = { key: "k", captchaToken: JSON.stringify({ success: true, hostname: "www.example.com" }) };
    const { id } = await submit({ name: "Ann" }, more);
    expect((await submit({ name: "Ann" }, more)).id).toBe(id);
    expect((await submit({ name: "Bo" }, more)).id).toBeNull();
    expect(await stored()).toMatchObject([{ id, doubt: null }]);
  });

  test("a wrong secret loses no request, and is logged without its value", async () => {
    const { submit, stored, logs } = await withCaptcha(3, "mistyped");
    await submit({ name: "Ann" }, { captchaToken: JSON.stringify(good) });
    expect(await stored()).toMatchObject([{ doubt: "CAPTCHA_UNCHECKED" }]);
    expect(logs[0]).toBe(
      "Could not check a captcha token (invalid-input-response). If every token fails so, SITE_CAPTCHA_SECRET is wrong.",
    );
  });
});

test("a form in a locale that the backend's own config lacks is checked and stored in that locale", async () => {
  const { submit, site, asAdmin } = await testBackend();
  const fields = [{ type: "radio", name: "role", label: "Rôle", options: ["Membre"] }];
  site.forms["fr-ca/quote"] = { id: "quote", lang: "fr-ca", title: "Devis", fields };
  const { id } = await submit({ role: "Membre" }, { formId: "quote", lang: "fr-ca" });
  expect((await asAdmin(`{ submission(id: "${id}") { lang formTitle entries { value } } }`)).submission).toEqual({
    lang: "fr-ca",
    formTitle: "Ask for a quote",
    entries: [{ value: "Membre" }],
  });
});

test("a visitor is answered in their language, by the form of that language or else the main one", async () => {
  const { submit, site, url } = await testBackend();
  const fields = [{ type: "text", name: "name", label: "Nombre", validation: "required" }];
  site.forms["es-us/quote"] = { id: "quote", lang: "es-us", title: "Presupuesto", fields };
  const lang = "es-us";
  expect((await submit({}, { formId: "quote", lang })).inputErrors.name[0]).toMatch(/nombre/i);
  expect((await submit({}, { formId: "quote", lang: "xx" })).inputErrors.name).toEqual(["Name is required."]);
  expect((await submit({ name: "José" }, { lang })).id).not.toBeNull();
  expect((await submit({}, { formId: "gone", lang })).formErrors[0]).toContain("ya no está disponible");
  const tooLarge = { method: "POST", body: "x".repeat(1_000_001), headers: { accept: "text/html" } };
  expect(await (await fetch(`${url}/form?lang=es-us`, tooLarge)).text()).toMatch(/lang="es-us".*Es demasiado/s);
});
