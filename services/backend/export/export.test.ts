import { parse } from "csv-parse/sync";
import readExcelFile from "read-excel-file/node";
import { expect, test } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";

async function exported({ url, staffHeaders }, filter = {}) {
  const response = await fetch(`${url}/export.csv`, {
    method: "POST",
    body: JSON.stringify(filter),
    headers: await staffHeaders(),
  });
  return Buffer.from(await response.arrayBuffer()).toString();
}

test("the export is UTF-8 with a mark, and no cell becomes a formula or a changed number", async () => {
  const backend = await testBackend();
  const cells = {
    "=SUM(A1)": "'=SUM(A1)",
    "+1": "'+1",
    "-1": "'-1",
    "@cmd": "'@cmd",
    "＝1": "'＝1",
    "a;=1\n=2": "a;'=1\n'=2",
    "02134": "'02134",
    "5 $": "'5 $",
    "12345:30": "'12345:30",
    "01/02/0003": "'01/02/0003",
    "1234567890123456": "'1234567890123456",
    "a;-SUM(A1)\n+cmd|x": "a;'-SUM(A1)\n'+cmd|x",
    "Two things:\n- my aid whistles (left)\n- it hurts; +1 to that":
      "Two things:\n- my aid whistles (left)\n- it hurts; +1 to that",
    ...Object.fromEntries(
      ["1-10", "4/5", "3:30", "1 1/2", "Mar 5", "5 May", "5%", "$5", "1.50", "(12)", "true", "12E3"].map((cell) => [
        cell,
        `'${cell}`,
      ]),
    ),
    ...Object.fromEntries(
      ["4/5 10:30", "3/5/2026 9 AM", "Mar 5 9:00", "Monday, March 2, 2026", "10:30:15.5"].map((cell) => [
        cell,
        `'${cell}`,
      ]),
    ),
    ...Object.fromEntries(["12", "1.5", "03/15/1950", "202-555-0143", "May", "Marcy"].map((cell) => [cell, cell])),
    'Nguyễn, "Ann"\n2-3': 'Nguyễn, "Ann"\n2-3',
  };
  for (const message of Object.keys(cells)) await backend.submit({ name: "Ann", message });
  const text = await exported(backend);
  expect(text).toMatch(/^\uFEFF"Received \(UTC\)","Form",.*"\r\n"2026-03-01 12:00:00",/);
  expect(
    parse(text, { bom: true, columns: true })
      .map(({ Message }) => Message)
      .reverse(),
  ).toEqual(Object.values(cells));
});

test("forms share columns by label, a repeated label keeps both answers, and the filter applies", async () => {
  const backend = await testBackend();
  backend.site.forms.contact.fields[2].label = "Name";
  await backend.submit({ name: "Ann", message: "Second", calls: true });
  await backend.submit({ name: "Bo" }, { formId: "quote" });
  expect(parse(await exported(backend), { bom: true, columns: true })).toMatchObject([
    { Form: "Ask for a quote", Name: "Bo", "Name (2)": "", Calls: "" },
    {
      Form: "Contact us",
      Name: "Ann",
      "Name (2)": "Second",
      Calls: "Yes (2026-03-01T12:00:00.000Z): You may call me.",
    },
  ]);
  expect(parse(await exported(backend, { formId: "quote" }), { bom: true })).toHaveLength(2);
  expect(parse(await exported(backend, { search: "nobody" }), { bom: true })).toHaveLength(1);
});

test("a field has one column across languages, beside the source and the state", async () => {
  const backend = await testBackend();
  const fields = [{ type: "text", name: "name", label: "Nombre" }];
  backend.site.forms["es-us/quote"] = { id: "quote", lang: "es-us", title: "Pida un presupuesto", fields };
  await backend.submit({ name: "Ann" }, { formId: "quote" });
  const source = { page: "/es", utm: { utm_campaign: "otoño", utm_id: "7" } };
  await backend.submit({ name: "José", plan: "Oro" }, { formId: "quote", lang: "es-us", source });
  const rows = parse(await exported(backend), { bom: true, columns: true });
  expect(rows).toMatchObject([
    {
      Form: "Ask for a quote",
      Name: "José",
      "Form language": "es-us",
      utm_campaign: "otoño",
      utm_id: "7",
      "Answers to removed fields": "plan: Oro",
    },
    { Name: "Ann", "Form language": "en-us", "Request state": "NEW" },
  ]);
  expect(rows[0]).not.toHaveProperty("Nombre");
  expect(await backend.stored({ lang: "es-us" })).toMatchObject([{ entries: [{ label: "Nombre" }, {}] }]);
});

test("headings are in the main language, even when no exported request is", async () => {
  const backend = await testBackend();
  const fields = (name, group, city) => [
    { type: "text", name: "name", label: name },
    { type: "group", name: "offices", label: group, fields: [{ type: "text", name: "city", label: city }] },
  ];
  backend.site.forms.quote.fields = fields("Name", "Office", "City");
  backend.site.forms["es-us/quote"] = { id: "quote", title: "Presupuesto", fields: fields("Nombre", "Sede", "Ciudad") };
  const offices = [{ city: "Ponce" }, { city: "Lares" }];
  await backend.submit({ name: "José", offices }, { formId: "quote", lang: "es-us" });
  const [row] = parse(await exported(backend), { bom: true, columns: true });
  expect(row).toMatchObject({ Name: "José", "Office 1: City": "Ponce", "Office 2: City": "Lares" });
  expect(row).not.toHaveProperty("Office 3: City");
});

test("a workbook holds every answer as it was typed", async () => {
  const { submit, url, staffHeaders } = await testBackend();
  const typed = ["=SUM(A1)", "- a\n- b", "02134", "1-10", "<b> & </b> 👂"];
  for (const message of typed) await submit({ name: "Ann", message });
  const response = await fetch(`${url}/export.xlsx`, { headers: await staffHeaders() });
  const [
    {
      data: [headings, ...rows],
    },
  ] = await readExcelFile(Buffer.from(await response.arrayBuffer()));
  expect(rows.map((row) => row[headings.indexOf("Message")]).reverse()).toEqual(typed);
});
