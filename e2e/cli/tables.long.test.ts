// A month in the life of the provider table, on the company's own site. Each test goes on from the one before.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { functionFile, loadPreview, token, withoutBar } from "../support/preview.ts";
import { startPrismic } from "../support/prismic.ts";
import { copyProject, readTree, runSite, SAMPLE_TABLE, startSite } from "../support/site-command.ts";

const CLEAN = `npi,name,specialty,street,city,state,zip,phone,step_free,last_verified
9990000017,Quillwort Hearing,Audiologist,1 Sample Street,Boston,Massachusetts,02108,(617) 555-0101,Yes,2026-03-09
9990000025,Teasel Hearing,Audiologist,2 Sample Street,Salem,Massachusetts,01970,(617) 555-0102,No,2026-03-10
9990000033,Yarrow Hearing,Audiologist,3 Sample Street,Austin,Texas,78701,(512) 555-0103,Yes,2026-03-11
`;
const AS_SAVED = `\ufeffOur network, March\r\n;;;\r
NPI Number;Practice Name; Specialty;Address;CITY;State;ZIP;Phone;Step Free;Last Verified;Notes\r
9990000033; Yarrow Hearing ;audiologist;3 Sample Street;Austin;TX;78701;512-555-0103;TRUE;3/11/2026;Slow to pay\r
9990000025;Teasel Hearing;Audiologist;2 Sample Street;Salem;MA;1970;6175550102;N;03/10/26;\r
9990000017;Quillwort Hearing;Audiologist;1 Sample Street;Boston;MA;2108;617.555.0101;Y;3/9/2026;\r
;;;;;;;;;;\r\n`;

const cwd = copyProject();
let prismic, first, table;

const exported = () => readTree(join(cwd, "dist"));
const pageOf = (name) => Object.keys(exported()).find((file) => file.startsWith(`locations/${name}`));

async function build(text, ...flags) {
  writeFileSync(join(cwd, SAMPLE_TABLE), (table = text));
  const { status, json } = await runSite(["build", "--json", "--endpoint", prismic.endpoint, ...flags], { cwd });
  return { status, ...json };
}

beforeAll(async () => {
  prismic = await startPrismic(loadSample(join(cwd, "site")));
  expect(await build(CLEAN)).toMatchObject({ status: 0, problems: [] });
  first = exported();
});
afterAll(() => prismic.close());

test("the file as people save it gives the same export, and one warning for its unknown column", async () => {
  const { problems } = await build(AS_SAVED, "--clean");
  expect(problems).toMatchObject([{ severity: "warning", path: "row 3 › Notes" }]);
  expect(exported()).toEqual(first);
});

test("a preview shows the published rows, which its function does not hold", async () => {
  const preview = await loadPreview(cwd, { endpoint: prismic.endpoint });
  const cookie = `site-preview=${encodeURIComponent(prismic.repository.draft(token("draft"), []))}`;
  const main = (html) => /<main.*<\/main>/s.exec(html)[0];
  for (const file of [pageOf("quillwort"), "provider-directory/massachusetts.html"]) {
    const response = await preview(new Request(`http://127.0.0.1/${file.slice(0, -5)}`, { headers: { cookie } }));
    const html = await response.text();
    expect(html).toContain("preview-bar");
    expect(main(withoutBar(html))).toBe(main(readFileSync(join(cwd, "dist", file), "utf8")));
  }
  expect(readFileSync(functionFile(cwd), "utf8")).not.toContain("Quillwort");
});

test("a changed phone number renders a few pages, and the diff reads like a roster", async () => {
  const { pages } = await build(CLEAN.replace("555-0101", "555-0199"));
  expect(pages.rendered).toBeLessThanOrEqual(10);
  expect(exported()[pageOf("quillwort")]).toContain("tel:6175550199");
  const { stdout } = await runSite(["diff"], { cwd });
  expect(stdout).toMatch(/0 rows added, 0 removed, 1 changed.*phone changed in 1 row.*Quillwort.*0101.*0199/s);
});

test("a renamed practice keeps its old addresses, in both languages", async () => {
  const before = pageOf("teasel");
  await build(table.replace("Teasel", "Tansy"));
  const [files, after] = [exported(), pageOf("tansy").slice(0, -5)];
  const inSpanish = (path) => path.replace("locations/", "es/centros/");
  expect(files[before]).toContain(`url=/${after}"`);
  expect(files[inSpanish(before)]).toContain(`url=/${inSpanish(after)}"`);
});

test("a bad cell stops the build at its row and column, and --keep-going holds back that row alone", async () => {
  const faulty = table.replace("78701", "787").replace("555-0102", "555-0188");
  expect(await build(faulty)).toMatchObject({ status: 1, problems: [{ path: "row 4 › zip" }] });
  await build(faulty, "--keep-going");
  expect(exported()[pageOf("yarrow")]).toContain("Austin, Texas 78701");
  expect(exported()[pageOf("tansy")]).toContain("555-0188");
});

test("a group practice whose NPIs were all destroyed stays listed with --keep-going", async () => {
  const group = CLEAN.replace(/\d Sample Street,.*,\d{5},/g, "1 Sample Street,Boston,Massachusetts,02108,");
  await build(group, "--force");
  const before = ["quillwort", "teasel", "yarrow"].map(pageOf);
  const { problems } = await build(group.replace(/^\d{10}/gm, "9.99E+09"), "--keep-going");
  expect(problems.filter(({ message }) => message.includes("shows its version from"))).toHaveLength(3);
  expect(before.filter((file) => /NPI.*99900000\d\d/s.test(exported()[file]))).toHaveLength(3);
});

test("`site dev` follows a table's rules and what they import, also after a fault", async () => {
  const root = copyProject();
  mkdirSync(join(root, "elsewhere"));
  writeFileSync(join(root, "elsewhere/provider.csv"), CLEAN);
  const write = (file, text) => writeFileSync(join(root, "site", file), text);
  const rules = readFileSync(join(root, "site/tables/provider.ts"), "utf8");
  const dev = await startSite(["dev", "--tables", "elsewhere"], { cwd: root });
  const page = async () => (await fetch(`${dev.url}/provider-directory/texas`)).text();
  try {
    expect(await page()).toContain("Austin");
    write("city.ts", 'export const city = "Waco";');
    write("tables/provider.ts", `import { city } from "../city.ts";\n${rules.replace("...blanked,\n", "$& city,")}`);
    await expect.poll(page).toContain("Waco");
    write("city.ts", "export const city = ;");
    await expect.poll(page).toContain("could not be loaded");
    write("city.ts", 'export const city = "Plano";');
    await expect.poll(page).toContain("Plano");
  } finally {
    await dev.stop();
  }
});

test.each([
  ['export const rules = { identity: ["npi"] };', "has no rules as its default export"],
  ['export default () => ({ identity: ["npi"] });', "has no rules as its default export"],
  ['export default { identiy: ["npi"] };', 'has "identiy", which is none of identity,'],
])("a rules file that holds `%s` is refused", async (text, complaint) => {
  writeFileSync(join(cwd, "site/tables/provider.ts"), text);
  const { status, stderr } = await runSite(["snapshot", "--endpoint", prismic.endpoint], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`site/tables/provider.ts ${complaint}`)]);
});
