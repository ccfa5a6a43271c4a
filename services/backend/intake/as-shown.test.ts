import { expect, test } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";

const READ = `query ($id: ID!) { submission(id: $id) { lang source { page firstPage referrer utm { name value } }
  entries { name label value removed consent { wording given } } } }`;

async function backendWithReader() {
  const backend = await testBackend();
  const read = async ({ id }) => (await backend.gql(READ, { id }, await backend.staffHeaders())).data.submission;
  return { ...backend, read };
}

test("the source is stored without queries, and does not make a repeat a new submission", async () => {
  const { submit, read } = await backendWithReader();
  const source = {
    page: "/contact?email=ann@example.com",
    firstPage: "https://www.example.com/search?q=tinnitus",
    referrer: "https://news.example/a/story?id=1",
    utm: { UTM_Campaign: " Fall mailer ", gclid: "1", utm_term: {}, utm_source: "" },
  };
  const first = await submit({ name: "Ann" }, { key: "k", source });
  expect((await read(first)).source).toEqual({
    page: "/contact",
    firstPage: "/search",
    referrer: "news.example",
    utm: [{ name: "utm_campaign", value: "Fall mailer" }],
  });
  expect(await submit({ name: "Ann" }, { key: "k", source: { page: "/other" } })).toEqual(first);
  const odd = await submit({ name: "Bo" }, { source: { page: "nonsense", referrer: "a b", utm: 7 } });
  expect((await read(odd)).source).toEqual({ page: null, firstPage: null, referrer: null, utm: [] });
});

test("answers to removed fields are kept and marked, and consent keeps the wording that was shown", async () => {
  const { submit, read } = await backendWithReader();
  const answers = { name: "Ann", plan: "Gold", blank: "", texts: "You may text me.", sites: [{ zip: "02134" }] };
  const shown = [
    { name: "calls", label: "Calls", wording: "You may ring me." },
    { name: "plan", label: "Your plan" },
    { name: "texts", label: "Texts", wording: "You may text me." },
  ];
  const { entries } = await read(await submit(answers, { shown }));
  expect(entries.slice(4)).toEqual([
    {
      name: "calls",
      label: "Calls",
      value: "No",
      removed: false,
      consent: { wording: "You may ring me.", given: false },
    },
    { name: "plan", label: "Your plan", value: "Gold", removed: true, consent: null },
    {
      name: "texts",
      label: "Texts",
      value: "Yes",
      removed: true,
      consent: { wording: "You may text me.", given: true },
    },
    { name: "sites.0.zip", label: "sites.0.zip", value: "02134", removed: true, consent: null },
  ]);
});
