import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startWritablePrismic, WRITE_TOKEN } from "../support/prismic-write.ts";
import { copyProject, readTree, ROOT, runSite } from "../support/site-command.ts";

// The tests follow one repository, from empty to edited in Prismic.
const prismic = await startWritablePrismic(["en-us", "es-us"]);
afterAll(prismic.close);
const cwd = copyProject();
const site = (args, token = `${WRITE_TOKEN}\n`) =>
  runSite(args.split(" "), { cwd, env: { PRISMIC_ENDPOINT: prismic.endpoint, PRISMIC_WRITE_TOKEN: token } });
const read = (file, root = cwd) => readFileSync(join(root, "site", file), "utf8");

test("a wrong token is explained and not repeated", async () => {
  const { status, stderr } = await site("prismic push", "wrong-token");
  expect([status, stderr]).toEqual([3, expect.stringContaining("Set PRISMIC_WRITE_TOKEN")]);
  expect(stderr).not.toContain("wrong-token");
});

test("push shows its plan, and changes nothing unless it is confirmed", async () => {
  const { status, stdout, stderr } = await site("prismic push --sample");
  expect([status, prismic.writes, stderr]).toEqual([2, [], expect.stringContaining("--yes")]);
  expect(stdout).toMatch(
    /create {2}slice hero\n.*create {2}custom type home\n.*upload {2}site\/public\/.*create {2}document home\n/s,
  );
});

test("the whole sample site, pushed and published, builds", async () => {
  const { json } = await site("prismic push --sample --yes --json");
  expect(json).toMatchObject({ ok: true, done: prismic.writes.length, problems: [] });
  prismic.publishRelease();
  const snapshot = await site("build --json");
  expect(snapshot.json).toMatchObject({ ok: true, documents: Object.keys(readTree(join(ROOT, "site/sample"))).length });
  expect(snapshot.json.problems.filter(({ severity, code }) => severity === "error" || code === "broken-link")).toEqual(
    [],
  );
});

test("pull asks before it replaces a model, and says what would be lost", async () => {
  const hero = prismic.models.slices.get("hero");
  prismic.models.slices.set("price_list", { ...hero, id: "price_list" });
  const [field] = Object.keys(hero.variations[0].primary);
  delete hero.variations[0].primary[field];
  const before = readTree(join(cwd, "site"));
  const { status, stdout } = await site("prismic pull");
  expect([status, stdout]).toEqual([
    2,
    expect.stringContaining(`replace site/slices/Hero/model.json, which loses default.${field}`),
  ]);
  expect(readTree(join(cwd, "site"))).toEqual(before);
});

test("pull keeps local models and open zones, writes the types, and lists the slices without a component", async () => {
  prismic.models.customtypes.delete("careers");
  const zoneOf = (model) =>
    Object.values(model.json)
      .flatMap(Object.values)
      .find(({ type }) => type === "Slices");
  zoneOf(prismic.models.customtypes.get("home")).config.choices.price_list = { type: "SharedSlice" };
  const { json } = await site("prismic pull --yes --json");
  expect(json).toMatchObject({ ok: true, onlyLocal: ["custom type careers"], withoutComponent: ["price_list"] });
  expect(JSON.parse(read("slices/PriceList/model.json")).id).toBe("price_list");
  expect(read("content-types.d.ts")).toContain("price_list");
  for (const type of ["home", "careers"])
    expect(read(`customtypes/${type}/index.json`)).toBe(read(`customtypes/${type}/index.json`, ROOT));
  expect(zoneOf(JSON.parse(read("customtypes/company/index.json"))).config.choices).not.toHaveProperty("price_list");
});

test("a model whose id is no folder's name is refused", async () => {
  prismic.models.customtypes.set("odd", { ...prismic.models.customtypes.get("home"), id: "a/b" });
  const { status, stderr } = await site("prismic pull --yes");
  expect([status, stderr]).toEqual([3, expect.stringContaining('"a/b" is not a model')]);
});
