import { cpSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { Tinypool } from "tinypool";
import { expect, test, vi } from "vitest";
import { apiDocument, documentLink, paragraph, webLink } from "../support/prismic.ts";
import { readTree, temporaryFolder } from "../support/site-command.ts";
import { footer, linkTo, openTinySite, recipe } from "../support/tiny-site.ts";

const dated = (id, day, data = {}) => recipe(id, { date: `2026-02-0${day}`, ...data });
const heading = { type: "heading2", text: "First step", spans: [] };

/** A clean build from a copy of the store, so that it leaves the real cache as the incremental builds made it. */
function buildClean(site, options = {}) {
  const storeDirectory = temporaryFolder();
  cpSync(site.store.directory, storeDirectory, { recursive: true, filter: (path) => path !== site.store.scratch });
  return site.build({ ...options, storeDirectory, clean: true }, join(temporaryFolder(), "dist"));
}

test("editing a body renders that page alone, although the stubs that link to it change", async () => {
  const site = await openTinySite();
  const others = [
    recipe("B", { method: [linkTo("A")] }),
    recipe("C", { photo: { url: "/x.png" } }),
    footer({ link: documentLink("A") }),
  ];
  const first = await site.publish([recipe("A"), ...others]);
  const written = () => Object.keys(first.files).map((file) => [file, statSync(join(site.out, file)).ino]);
  const before = new Map(written());

  const validated = [];
  const edited = recipe("A", { method: [paragraph("New")] }, { last_publication_date: "2026-05-05T00:00:00+0000" });
  const second = await site.publish([edited, ...others], {
    onProgress: (activity, _done, total) => activity === "Validating" && validated.push(total),
  });
  expect(second.reasons).toEqual([{ path: "/recipes/a", reason: 'recipe "a" changed' }]);
  expect(
    written()
      .filter(([file, inode]) => before.get(file) !== inode)
      .map(([file]) => file),
  ).toEqual(["recipes/a.html", "sitemap.xml"]);
  expect(validated[0]).toBe(3);
  expect(second.problems).toMatchObject([{ code: "missing-alt", documentId: "C" }]);
});

test("a page stays unrendered through many edits of what it links to, and is right if its earlier text is gone", async () => {
  const site = await openTinySite();
  const publish = (day, own = []) =>
    site.publish([
      recipe("A", {}, { last_publication_date: `2026-05-0${day}T00:00:00+0000` }),
      recipe("B", { method: [linkTo("A"), ...own] }),
    ]);
  const renderedBy = async (build) => (await build).reasons.map(({ path }) => path);
  await publish(1);
  for (const day of [2, 3, 1]) expect(await renderedBy(publish(day))).toEqual(["/recipes/a"]);

  const { documents } = site.store.snapshot(site.store.latest().snapshot);
  rmSync(site.store.objectPath(documents.find(({ id }) => id === "B").hash));
  const { files } = await publish(1, [paragraph("Added")]);
  expect(files["recipes/b.html"]).toContain("Added");
  expect(files).toEqual((await buildClean(site)).files);
});

test("a footer that links to an edited page renders no other, even after a diff or while it is held back", async () => {
  const site = await openTinySite();
  const recipes = (day) => [recipe("A", {}, { last_publication_date: `2026-05-0${day}T00:00:00+0000` }), recipe("B")];
  const linking = (data) => footer({ link: documentLink("A"), ...data });
  const oldest = await site.snapshot([...recipes(1), footer()]);
  for (const day of [1, 2]) await site.publish([...recipes(day), linking()]);
  await site.compare(oldest);
  expect((await site.publish([...recipes(3), linking()])).rendered).toEqual(["/recipes/a"]);
  const held = await site.publish([...recipes(3), linking({ moved: 7 })], { keepGoing: true });
  expect(held.problems.map(({ code }) => code)).toContain("held-back");
  expect(held.rendered).toEqual([]);
});

test("an unpublished document leaves every file, and its links become plain text", async () => {
  const site = await openTinySite();
  const others = [recipe("B", { method: [linkTo("A")] }), recipe("C")];
  await site.publish([recipe("A"), ...others]);
  const { files, problems, pages } = await site.publish(others);
  expect(JSON.stringify(files)).not.toMatch(/recipes\/a\b|Recipe A/);
  expect(files["recipes/b.html"]).toContain("<p>see this</p>");
  expect(problems).toMatchObject([{ code: "broken-link", documentId: "B" }]);
  expect(pages.removed).toBe(2);
});

test("lists notice a document that no page has read, and lose pages that empty", async () => {
  const site = await openTinySite();
  await site.publish([]);
  expect((await site.publish([dated("A", 1)])).rendered).toEqual(["/", "/recipes", "/recipes/a", "/titles.xml"]);
  await site.publish([dated("A", 2), dated("B", 3)]);
  expect((await site.publish([dated("A", 2), dated("B", 3), dated("C", 1)])).rendered).toEqual([
    "/recipes/c",
    "/recipes/page/2",
    "/titles.xml",
  ]);
  await site.publish([dated("A", 2), dated("B", 3)]);
  expect(readdirSync(join(site.out, "recipes"))).toEqual(["a.html", "b.html"]);
});

test("an edit of long fields alone still reaches redirects, anchors and other documents' links", async () => {
  const site = await openTinySite();
  const method = [linkTo("A"), linkTo(webLink("/old")), linkTo("GONE")];
  const others = [recipe("B", { method }), recipe("C", { method: [linkTo(webLink("/recipes/a#first-step"))] })];
  async function faultsAfter(block, moved = []) {
    const { problems } = await site.publish([recipe("A", { method: [block] }), footer({ moved }), ...others]);
    return problems.map(({ documentId, path }) => `${documentId} ${path}`);
  }
  expect(await faultsAfter(heading)).toEqual(["B method[1]", "B method[2]"]);
  expect(await faultsAfter(linkTo("GONE"))).toEqual(["A method[0]", "B method[1]", "B method[2]", "C method[0]"]);
  expect(await faultsAfter(paragraph("Secret"))).toEqual(["B method[0]", "B method[1]", "B method[2]", "C method[0]"]);
  expect(await faultsAfter(heading)).toEqual(["B method[1]", "B method[2]"]);
  expect(await faultsAfter(heading, [{ from: "/old", to: "/recipes" }])).toEqual(["B method[2]"]);
  expect(readTree(site.out)["old.html"]).toContain("url=/recipes");
});

test("a rename that is undone before the next build still leaves a redirect", async () => {
  const site = await openTinySite();
  await site.publish([recipe("A")]);
  await site.snapshot([recipe("A", {}, { uid: "x" })]);
  const { files } = await site.publish([recipe("A", { method: [paragraph("New")] })]);
  expect(files["recipes/x.html"]).toContain("url=/recipes/a");
});

test("a translated page may link to a document of a type that the site lacks", async () => {
  const site = await openTinySite();
  const link = linkTo({ link_type: "Document", id: "X", type: "gadget", uid: "x", lang: "en-us" });
  const documents = [footer(), recipe("A"), recipe("B", { method: [link] }, { lang: "es-es" })];
  await site.publish(documents);
  const { problems } = await site.publish([...documents, apiDocument("X", "gadget", {}, { uid: "x" })]);
  expect(problems.map(({ code }) => code)).toEqual(["unknown-type", "broken-link"]);
  expect((await buildClean(site)).problems).toEqual(problems);
});

test("a new public file mends the links to it", async () => {
  const site = await openTinySite();
  const publicDirectory = temporaryFolder();
  const before = await site.publish([recipe("A", { method: [linkTo(webLink("/menu.pdf"))] })], { publicDirectory });
  writeFileSync(join(publicDirectory, "menu.pdf"), "menu");
  expect([before.problems.length, (await site.build({ publicDirectory })).problems.length]).toEqual([1, 0]);
});

test("a deleted or altered file in the export is put right, and rendered only if it was altered in place", async () => {
  const site = await openTinySite();
  const { files } = await site.publish([recipe("A"), recipe("B")]);
  const altered = join(site.out, "recipes/a.html");
  const { atime, mtime } = statSync(altered);
  writeFileSync(altered, files["recipes/a.html"].replace("Recipe A", "Recipe X"), "latin1");
  utimesSync(altered, atime, mtime);
  rmSync(join(site.out, "assets"), { recursive: true });
  rmSync(join(site.out, "index.html"));
  mkdirSync(join(site.out, "index.html/inside"), { recursive: true });
  expect(await site.build()).toMatchObject({ rendered: ["/recipes/a"] });
  expect(readTree(site.out)).toEqual(files);
});

test.each(["stages/catalog", "stages/pages", "stages/export", "stages/.*/index", "pages/"])(
  "a damaged %s changes nothing",
  async (name) => {
    const site = await openTinySite();
    const { files, problems } = await site.publish([recipe("A", { method: [linkTo("GONE")] })]);
    const damaged = Object.entries(readTree(site.store.scratch)).filter(
      ([file]) =>
        // An index is damaged only where it is named, or no shard would ever be read.
        new RegExp(`^${name}`).test(file) && file.endsWith("index") === name.endsWith("index"),
    );
    expect(damaged).not.toEqual([]);
    for (const [file, text] of damaged)
      writeFileSync(join(site.store.scratch, file), text.replaceAll("e", "E"), "latin1");
    rmSync(site.out, { recursive: true });
    const after = await site.build();
    expect([after.files, after.problems]).toEqual([files, problems]);
  },
);

test.runIf(availableParallelism() > 1)("worker threads give the same bytes as one thread", async () => {
  const batches = vi.spyOn(Tinypool.prototype, "run");
  const site = await openTinySite();
  const documents = Array.from({ length: 1600 }, (_, index) =>
    recipe(`R${index}`, { method: [linkTo(`R${index >> 1}`)] }),
  );
  await site.publish(documents.slice(0, 800));
  const inTwoSteps = await site.publish(documents);
  expect((await buildClean(site)).files).toEqual(inTwoSteps.files);
  // Every page again, but from a cached catalog.
  const withFooter = await site.publish([...documents, footer({ note: "New" })]);
  expect((await buildClean(site)).files).toEqual(withFooter.files);
  const fromWorkers = batches.mock.settledResults.flatMap(({ value }) => value.results);
  expect([fromWorkers.some(({ outline }) => outline), fromWorkers.some(({ output }) => output)]).toEqual([true, true]);
});

test("pages stay whole when a batch of them outgrows the room that threads share", async () => {
  const textOf = (index) => `${index}€`.repeat(40_000);
  const site = await openTinySite();
  const { files } = await site.publish(
    Array.from({ length: 20 }, (_, index) => recipe(`R${index}`, { method: [paragraph(textOf(index))] })),
  );
  const isWhole = (index) => Buffer.from(files[`recipes/r${index}.html`], "latin1").includes(`<p>${textOf(index)}</p>`);
  expect(Array.from({ length: 20 }, (_, index) => isWhole(index))).not.toContain(false);
});

const id = fc.constantFrom(..."ABCDE");
const address = fc.constantFrom("/recipes/a", "/recipes/b#first-step", "/recipes/x", "/old");
const block = fc.oneof(
  id.map((other) => linkTo(other)),
  address.map((url) => linkTo(webLink(url))),
  fc.constantFrom(heading, paragraph("Secret")),
);
const step = fc.oneof(
  fc.record({ kind: fc.constant("publish"), id, other: id, lang: fc.constantFrom("en-us", "en-us", "es-es") }),
  {
    arbitrary: fc.record({
      kind: fc.constant("edit"),
      id,
      data: fc.record({ method: fc.array(block, { maxLength: 3 }) }),
    }),
    weight: 4,
  },
  fc.record({ kind: fc.constant("edit"), id, data: fc.record({ title: fc.constantFrom("One", "Two", "") }) }),
  fc.record({
    kind: fc.constant("edit"),
    id,
    data: fc.record({ date: fc.constantFrom("2026-03-01", "2025-03-01", null) }),
  }),
  fc.record({ kind: fc.constant("edit"), id, data: fc.record({ secret: fc.boolean() }) }),
  fc.record({ kind: fc.constant("rename"), id, uid: fc.constantFrom(..."abcxy") }),
  fc.record({ kind: fc.constant("unpublish"), id }),
  { arbitrary: fc.record({ kind: fc.constant("translate"), id, other: id }), weight: 2 },
  fc.record({ kind: fc.constant("navigation"), other: id }),
  fc.record({ kind: fc.constant("redirect"), to: address }),
  fc.record({ kind: fc.constant("rollback"), steps: fc.nat(5) }),
);

function apply(documents, { kind, id: key, other, lang, data, uid, to }) {
  const document = documents.get(key);
  if (kind === "publish") documents.set(key, recipe(key, { method: [linkTo(other)] }, { lang }));
  if (kind === "translate" && key !== other && documents.get(other)?.lang === "en-us") {
    const original = documents.get(other);
    const translation = recipe(key, structuredClone(original.data), { lang: "es-es" });
    const reference = (one) => [{ id: one.id, type: one.type, lang: one.lang, uid: one.uid }];
    original.alternate_languages = reference(translation);
    documents.set(key, { ...translation, alternate_languages: reference(original) });
  }
  if (kind === "edit" && document) Object.assign(document.data, data);
  if (kind === "rename" && document) document.uid = uid;
  if (kind === "unpublish") documents.delete(key);
  if (kind === "navigation") documents.set("F", footer({ link: { ...documentLink(other), text: "Go" } }));
  if (kind === "redirect") documents.set("F", footer({ moved: [{ from: "/old", to }] }));
}

test("after any sequence of changes, the incremental export equals a clean one", async () => {
  const outcome = (building) =>
    building.then(
      ({ files, problems }) => ({ files, problems }),
      ({ code, problems }) => ({ code, problems }),
    );
  let successes = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 16, maxLength: 16 }),
    fc.boolean(),
    async (steps, keepGoing) => {
      const site = await openTinySite();
      const documents = new Map([..."ABC"].map((key) => [key, recipe(key, { method: [linkTo("D")] })]));
      const snapshots = [await site.snapshot([...documents.values()])];
      await site.build();
      for (const [index, change] of steps.entries()) {
        apply(documents, change);
        const touched = documents.get(change.id);
        if (touched) touched.last_publication_date = `2026-06-01T00:${10 + index}:00+0000`;
        snapshots.unshift(await site.snapshot([...documents.values()]));
        const options = { keepGoing, snapshotId: snapshots[change.steps ?? 0] ?? snapshots[0] };
        const incremental = await outcome(site.build(options));
        expect(incremental).toEqual(await outcome(buildClean(site, options)));
        if (incremental.files) successes++;
      }
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.PROPERTY_SEED ?? 1),
    numRuns: Number(process.env.PROPERTY_RUNS ?? 10),
  });
  expect(successes).toBeGreaterThan(80);
}, 0);
