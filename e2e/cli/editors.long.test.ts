// What an editor does to the sample site with no developer. The tests follow each other, as publishes do.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { copyProject, runSite } from "../support/site-command.ts";

let cwd;
const fileOf = (name) => join(cwd, "site/sample", `${name}.yaml`);
const unpublish = (name) => rmSync(fileOf(name));
const exported = (file) => readFileSync(join(cwd, "dist", file), "utf8");
const build = async () => (await runSite(["build", "--no-search", "--json"], { cwd })).json;
const hero = (heading, rest = {}) => ({ slice: "hero", heading, ...rest });
const found = ({ problems }) => problems.map(({ severity, code, documentId }) => `${severity} ${code} ${documentId}`);

function publish(name, fields) {
  mkdirSync(dirname(fileOf(name)), { recursive: true });
  writeFileSync(fileOf(name), stringify(fields));
}

beforeAll(() => {
  cwd = copyProject();
  // So that the site's code links to a page that an editor can unpublish.
  const frame = join(cwd, "site/layouts/frame.tsx");
  writeFileSync(frame, readFileSync(frame, "utf8").replace('href={addressOf("/")}', 'href="/spring-offer"'));
});

test("a new partner, its form and a plain page get addresses", { timeout: 200_000 }, async () => {
  const form = { slice: "form", heading: "Ask us", form: "doc:form/acme" };
  publish("partner/acme", { title: "Acme", layout: "Partner's first", slices: [hero("For Acme"), form] });
  publish("form/acme", {
    title: "Acme",
    thank_you: "doc:partner_thank_you/acme",
    fields: [{ name: "name", label: "Name" }],
  });
  publish("partner_thank_you/acme", { title: "Thanks", slices: [hero("Thanks from Acme")] });
  publish("partner/bare", { title: "Bare", slices: [hero("For Bare")] });
  publish("page/spring-offer", { title: "Spring", slices: [hero("Spring offer")] });
  const built = await build();
  expect([built.ok, found(built).filter((line) => /acme|bare|spring/.test(line))]).toEqual([true, []]);
  expect(exported("acme.html")).toMatch(/For Acme.*<form/s);
  expect(exported("acme-thankyou.html")).toContain("Thanks from Acme");
  expect(exported("bare-thankyou.html")).toContain('content="noindex"');
  expect(exported("spring-offer.html")).toContain("Spring offer");
});

test("what would vanish is named, and a renamed partner's addresses follow", { timeout: 200_000 }, async () => {
  unpublish("partner_thank_you/acme");
  publish("partner/bare", { uid: "clad", title: "Clad", slices: [hero("For Clad")] });
  publish("page/spring-offer", { slices: [hero("Spring offer", { links: { text: "Go nowhere" } })] });
  publish("articles/hollow", { title: "Hollow", date: "2026-01-01" });
  const built = await build();
  expect(found(built), JSON.stringify(built.error)).toEqual(
    expect.arrayContaining([
      "warning broken-link form.acme",
      "warning empty-link page.spring-offer",
      "warning rule page.spring-offer",
      "warning rule articles.hollow",
    ]),
  );
  expect(built.ok).toBe(true);
  expect(exported("bare-thankyou.html")).toContain("url=/clad-thankyou");
});

test("so is a page that the site's code links to", { timeout: 200_000 }, async () => {
  unpublish("page/spring-offer");
  expect((await build()).problems).toContainEqual(
    expect.objectContaining({ code: "broken-link", path: "/spring-offer" }),
  );
});

test("and the navigation of one language", { timeout: 200_000 }, async () => {
  unpublish("navigation/es");
  const built = await build();
  expect([built.ok, found(built)]).toEqual([true, expect.arrayContaining(["warning missing-document navigation.es"])]);
});

test("a clash names both sides, and the navigation cannot be unpublished", { timeout: 200_000 }, async () => {
  publish("page/acme", { title: "Rival", slices: [hero("Rival")] });
  unpublish("navigation");
  const { ok, problems } = await build();
  expect(ok).toBe(false);
  expect(problems.filter(({ severity }) => severity === "error").map(({ message }) => message)).toEqual([
    expect.stringMatching(/“Acme”.*“Rival”.* both want the address \/acme\./),
    expect.stringContaining("“Navigation” is not published"),
  ]);
});
