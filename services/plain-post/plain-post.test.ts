import { expect, test, vi } from "vitest";
import { PLAIN_KEY } from "../../renderer/forms/rules/submission.ts";
import { createPlainPost } from "./plain-post.ts";

const definition = {
  id: "apply",
  title: "Application",
  thankYouPath: "/thanks",
  fields: [
    { type: "text", name: "name", label: "Name", validation: "required" },
    { type: "checkbox", name: "days", label: "Days", options: ["Monday", "Friday"] },
    { type: "text", name: "job", label: "Job", fromAddress: true },
    { type: "file", name: "cv", label: "CV" },
    {
      type: "group",
      name: "sites",
      label: "Site",
      minimum: 1,
      limit: 2,
      fields: [{ type: "text", name: "city", label: "City" }],
    },
  ],
};

const PAGE = `<html><head><title>Apply</title><link rel="stylesheet" href="/site.css"><script src="/shell.js"></script></head>
<body><form id="search"></form><img srcset="/a.png 1x, /b.png 2x"><form id="formulate-apply">old</form><footer>Foot</footer></body></html>`;

function setUp(options = {}) {
  const submit = vi.fn(async () => ({ id: "1", formErrors: [], inputErrors: {} }));
  const fetchPage = vi.fn(async () => new Response(PAGE));
  const loadForm = async (id) => (id === "apply" ? definition : undefined);
  const handler = createPlainPost({ loadForm, fetchPage, submit, siteOrigin: "", ...options });
  async function post(values, headers = {}) {
    const body = new FormData();
    const all = { _form: "apply", _page: "/apply", _element: "formulate-apply", _row: "sites", ...values };
    for (const [name, value] of Object.entries(all)) for (const one of [value].flat()) body.append(name, one);
    const response = await handler(new Request("http://backend.test/graphql/form", { method: "POST", body, headers }));
    return { status: response.status, headers: response.headers, html: await response.text() };
  }
  const follow = ({ headers }) =>
    handler(new Request(new URL(headers.get("location"), "http://backend.test/graphql/")));
  return { handler, post, follow, submit, fetchPage, submitted: () => submit.mock.lastCall[0] };
}

test("valid answers are submitted, and lead to the thank-you page on the site's origin", async () => {
  const { post, submit } = setUp({ siteOrigin: "https://site.test" });
  const { status, headers } = await post({ name: "Ann", days: ["Friday"], "sites.0.city": "Troy", _leave_empty: "x" });
  expect([status, headers.get("location")]).toEqual([303, "https://site.test/thanks"]);
  expect(submit.mock.calls[0][0]).toMatchObject({
    formId: "apply",
    key: PLAIN_KEY,
    honeypot: "x",
    answers: { name: "Ann", days: ["Friday"], cv: [], sites: [{ city: "Troy" }] },
  });
});

test("a closed or withdrawn form is announced under the header of its page, or else alone", async () => {
  const page = `<head><title>Apply</title><link href="/site.css"><script src="/shell.js"></script></head>
    <header>Call us</header><main id="main"><h1>Apply</h1><form></form></main><footer>Foot</footer>`;
  const { handler, post, fetchPage } = setUp({ siteOrigin: "https://site.test" });
  const closed = async () => (await handler(new Request("http://backend.test/form?draft=x&page=/apply"))).text();
  fetchPage.mockImplementation(async () => new Response(page));
  for (const [html, title] of [
    [await closed(), "This form is closed"],
    [(await post({ _form: "gone" })).html, "That form is no longer here"],
  ]) {
    const parts = [`<title>${title}<`, '"https://site.test/site.css"', "Call us", `<h1>${title}<`];
    expect(html).toMatch(new RegExp(parts.join(".*"), "s"));
    expect(html).not.toMatch(/Apply<|<form|<script|<footer/);
  }
  fetchPage.mockRejectedValue(new Error("The site is down"));
  expect(await closed()).toMatch(/<h1>This form is closed.*href="https:\/\/site.test\/apply"/);
});

test("errors show in the site's page, without its scripts, and answers stay text", async () => {
  const { post, submit } = setUp({ siteOrigin: "https://site.test" });
  const { status, headers, html } = await post({ "sites.0.city": `"><script>$&</script>`, days: "Friday" });
  expect([status, headers.get("cache-control")]).toEqual([422, "no-store"]);
  expect(html).toContain("<title>Error: Apply</title>");
  expect(html).toContain('<a href="#formulate-apply--name">Name is required.</a>');
  expect(html).toContain('value="&quot;&gt;&lt;script&gt;$&amp;&lt;/script&gt;"');
  expect(html).toMatch(/checked="" value="Friday"/);
  expect(html).toContain('href="https://site.test/site.css"');
  expect(html).toContain('srcset="https://site.test/a.png 1x, https://site.test/b.png 2x"');
  expect(html).toMatch(/<form id="search"><\/form>.*<\/form><footer>/s);
  expect(html).not.toMatch(/<script|>old</);
  expect(submit).not.toHaveBeenCalled();
});

const BROWSER = { accept: "text/html" };

/** What the next post of a page brings besides its answers. */
const hiddenIn = (html) =>
  Object.fromEntries(
    Array.from(html.matchAll(/type="hidden" name="(.*?)" value="(.*?)"/g), ([, name, value]) => [
      name,
      value.replaceAll("&quot;", '"'),
    ]),
  );

test("a browser gets each step at one address, which holds no answer and closes once the form is sent", async () => {
  const { post, follow } = setUp();
  const first = await post({ "sites.0.city": "Troy", _draft: "chosen-by-a-stranger" }, BROWSER);
  expect(first.headers.get("location")).toMatch(/^form\?draft=[\w-]{22}&page=%2Fapply$/);
  const shown = await follow(first);
  expect([shown.status, shown.headers.get("cache-control")]).toEqual([422, "private, no-cache"]);
  const html = await shown.text();
  expect(html).toContain('<meta name="referrer" content="strict-origin">');

  await post({ ...hiddenIn(html), "sites.0.city": "Rome" }, BROWSER);
  expect(await (await follow(first)).text()).toContain('value="Rome"');

  const sent = await post({ ...hiddenIn(html), name: "Ann" }, BROWSER);
  expect((await follow(sent)).headers.get("location")).toBe("/thanks");
  const closed = await follow(first);
  expect(closed.status).toBe(410);
  expect(await closed.text()).toMatch(/has been sent.*<a href="\/apply">/);
});

test("the page's address gives the campaign and fills in fields, also across an error", async () => {
  const { post, submitted } = setUp();
  const referer = "https://site.test/apply?utm_campaign=fall&job=Adviser&name=Not+allowed";
  const { html } = await post({}, { referer });
  expect(html).toContain('name="job" value="Adviser"');
  expect(html).not.toContain("Not allowed");
  await post({ ...hiddenIn(html), name: "Ann" });
  expect(submitted().source).toEqual({ page: "/apply", firstPage: "/apply", utm: { utm_campaign: "fall" } });

  await post({ ...hiddenIn(html), name: "Ann", job: "Nurse" }, { referer, "sec-gpc": "1" });
  expect([submitted().source, submitted().answers.job]).toEqual([{ page: "/apply" }, "Nurse"]);
});

test("an answer to a removed field is passed on, also across an error, and a removed row's is not", async () => {
  const { post, submitted } = setUp();
  const two = { _row: ["sites", "sites"], "sites.0.city": "Troy", "sites.1.city": "Rome" };
  const { html } = await post({ ...two, fax: "555", _remove: "sites.1" });
  await post({ ...hiddenIn(html), name: "Ann" });
  expect(submitted().answers).toMatchObject({ fax: ["555"] });
  expect(JSON.stringify(submitted().answers)).not.toContain("Rome");
});

test("the wording that the page showed is passed on, and a removed field's also across an error", async () => {
  const consent = (help) => ({ type: "consent", name: "calls", label: "Calls", help });
  let added = [consent('You may "call" me.')];
  const loadForm = async () => ({ ...definition, fields: [...definition.fields, ...added] });
  const { post, submitted } = setUp({ loadForm });
  const seen = { name: "calls", label: "Calls", wording: 'You may "call" me.' };
  const page = hiddenIn((await post({})).html);

  added = [consent("You may call and text me.")];
  const ticked = await post({ ...page, name: "Ann", calls: seen.wording });
  expect(ticked.html).toContain("This wording has changed.");
  await post({ ...page, name: "Ann" });
  expect(submitted().shown).toContainEqual(seen);

  added = [];
  await post({ ...hiddenIn((await post({ ...page, calls: seen.wording })).html), name: "Bob" });
  expect(submitted().shown).toContainEqual(seen);

  await post({ name: "Cy", _shown: '[{"name":1}]' });
  expect(submitted()).toMatchObject({ answers: { name: "Cy" }, shown: [] });
});

test("it answers in the language of the page that posted", async () => {
  const { post } = setUp();
  expect((await post({ _lang: "es-us" })).html).toMatch(/Revise sus respuestas.*Complete el campo “Name”/);
  expect((await post({ _lang: "es-us", _form: "gone" })).html).toMatch(/lang="es-us".*ya no está aquí/);
});

test("rows are added and removed within their bounds, and nothing is submitted", async () => {
  const { post, submit } = setUp();
  const cities = ({ html }) => [...html.matchAll(/name="sites\.\d\.city" value="(\w*)"/g)].map((match) => match[1]);
  const one = { name: "Ann", "sites.0.city": "Troy" };
  const two = { ...one, _row: ["sites", "sites"], "sites.1.city": "Rome" };
  expect(cities(await post({ ...one, _add: "sites" }))).toEqual(["Troy", ""]);
  expect(cities(await post({ ...two, _add: "sites" }))).toEqual(["Troy", "Rome"]);
  expect(cities(await post({ ...two, _remove: "sites.0" }))).toEqual(["Rome"]);
  expect(cities(await post({ ...one, _remove: "sites.0" }))).toEqual([""]);
  expect(submit).not.toHaveBeenCalled();
});

test.each([
  ["refuses", async () => ({ id: null, formErrors: ["Too many."], inputErrors: {} }), 422, "Too many."],
  ["fails", () => Promise.reject(new Error("secret detail")), 503, "Your answers are still here."],
])("when the backend %s, and the page cannot be had, the answers still come back", async (_, submit, code, message) => {
  const { post } = setUp({ submit, fetchPage: () => Promise.reject(new Error("down")) });
  const { status, html } = await post({ name: "Ann" });
  expect(status).toBe(code);
  expect(html).toContain(message);
  expect(html).toContain('value="Ann"');
  expect(html).not.toContain("secret detail");
});

test.each(["//other.test/x", "https://other.test/", "/../secret", "/%2e%2e/secret", "/a\\b", "/a?b"])(
  "%s is not a page of the site, and is not fetched",
  async (page) => {
    const { post, fetchPage } = setUp();
    await post({ _page: page });
    expect(fetchPage.mock.calls).toEqual([["/"]]);
  },
);

test("a form without a thank-you page thanks the visitor in place", async () => {
  const { post } = setUp({ loadForm: async () => ({ ...definition, thankYouPath: null }) });
  const { status, html } = await post({ name: "Ann" });
  expect(status).toBe(200);
  expect(html).toContain("We have your answers.");
});

test("an unknown form, a body that is no form and a GET each get a plain answer", async () => {
  const { post, handler } = setUp();
  const url = "http://backend.test/graphql/form";
  expect((await post({ _form: "gone" })).status).toBe(404);
  expect((await handler(new Request(url, { method: "POST", body: "{}" }))).status).toBe(400);
  expect((await handler(new Request(url))).headers.get("location")).toBe("/");
});
