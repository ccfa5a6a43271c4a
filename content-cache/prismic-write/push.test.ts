import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { TINY_SITE, writeFiles } from "../../e2e/support/host-site.ts";
import { startWritablePrismic, WRITE_TOKEN } from "../../e2e/support/prismic-write.ts";
import { copyProject } from "../../e2e/support/site-command.ts";
import { localModels, remoteModels } from "./model-library.ts";
import { planModelPush } from "./push-models.ts";
import { planSamplePush } from "./push-sample.ts";
import { WriteApi } from "./write-api.ts";

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="2"></svg>`;
const FILES = {
  "public/a.svg": svg(1),
  "public/copy-of-a.svg": svg(1),
  "public/b.svg": svg(2),
  "sample/footer.yaml": "link: { to: doc:recipe/stew, text: Stew }",
  "sample/recipe/broth.yaml":
    "{ title: Broth, tags: [hot], photo: { src: /a.svg, alt: A }, method: '[Stew](doc:recipe/stew) [Card](media:/b.svg)' }",
  "sample/recipe/stew.yaml":
    "{ title: Stew, photo: { src: /copy-of-a.svg, alt: B }, method: '[Broth](doc:recipe/broth)' }",
};

async function setUp(files = {}, locales = undefined) {
  const prismic = await startWritablePrismic(locales);
  onTestFinished(prismic.close);
  const siteDirectory = join(copyProject(TINY_SITE), "site");
  writeFiles(siteDirectory, { ...FILES, ...files });
  const endpoint = { url: prismic.endpoint };
  const api = new WriteApi(endpoint, WRITE_TOKEN);
  const warnings = [];
  const project = { siteDirectory, masterLang: "en-us" };
  const plan = async () => [
    ...planModelPush(api, localModels(siteDirectory), await remoteModels(api)),
    ...(await planSamplePush(api, endpoint, project, ({ code }) => warnings.push(code))),
  ];
  async function push() {
    for (const step of await plan()) await step.run();
  }
  const find = (name) => prismic.documents.find(({ uid, type }) => (uid ?? type) === name);
  return { prismic, plan, push, warnings, find };
}

/** Meets the request with this number, among those that `matches`. */
function once(fault, number, matches = (name) => !name.startsWith("GET")) {
  let seen = 0;
  return (name) => (matches(name) && ++seen === number ? fault : undefined);
}

const result = ({ models, assets, documents }) => structuredClone({ models, assets, documents });

test("documents arrive with the repository's own ids for links, images, files and translations", async () => {
  const { prismic, plan, push, find } = await setUp();
  await push();
  const [a, b] = prismic.assets;
  expect(prismic.assets.map(({ filename }) => filename)).toEqual(["copy-of-a.svg", "b.svg"]);
  expect(find("broth")).toMatchObject({
    title: "Broth",
    tags: ["hot"],
    data: { photo: { id: a.id, url: a.url, alt: "A" } },
  });
  expect(find("broth").data.method[0].spans.map(({ data }) => data)).toEqual([
    { link_type: "Document", id: find("stew").id },
    { link_type: "Media", id: b.id },
  ]);
  expect(find("footer").data.link).toEqual({ link_type: "Document", id: find("stew").id, text: "Stew" });
  expect(find("sopa").alternate_language_id).toBe(find("soup").id);
  expect(prismic.models.customtypes.get("recipe").json.Main.slices.config.choices).toEqual({
    timer: { type: "SharedSlice" },
  });
  expect(await plan()).toEqual([]);
});

test("whichever write is refused, or its answer lost, running again ends in the same repository", async () => {
  const clean = await setUp();
  await clean.push();
  for (const [index, write] of clean.prismic.writes.entries()) {
    // An update is simply repeated when its answer is lost.
    for (const fault of [new Response("No", { status: 400 }), ...(write.startsWith("PUT") ? [] : ["lose"])]) {
      const { prismic, push, plan } = await setUp();
      prismic.fault = once(fault, index + 1);
      await expect(push()).rejects.toMatchObject({ exitStatus: 3 });
      await push();
      if (fault === "lose" && write.endsWith("/documents")) {
        prismic.publishRelease();
        await push();
      }
      const withoutOriginals = (value) => ({
        ...value,
        documents: value.documents.map(({ alternate_language_id: _id, ...rest }) => rest),
      });
      expect(withoutOriginals(result(prismic)), `write ${index + 1}`).toEqual(withoutOriginals(result(clean.prismic)));
      expect(await plan()).toEqual([]);
    }
  }
});

test("a document that Prismic would take twice is not sent again after a lost answer", async () => {
  const note = { id: "a_note", label: "Note", repeatable: true, status: true, json: { Main: {} } };
  const { prismic, push, warnings } = await setUp({
    "customtypes/a_note/index.json": JSON.stringify(note),
    "sample/a_note/one.yaml": "",
  });
  prismic.fault = once("lose", 1, (name) => name.endsWith("/documents"));
  await expect(push()).rejects.toThrow("Could not create a_note.one");
  await push();
  expect([prismic.documents.filter(({ type }) => type === "a_note").length, warnings]).toEqual([
    1,
    ["unconfirmed-document"],
  ]);
});

test("a published document is linked to and left as it is", async () => {
  const { prismic, push, find } = await setUp();
  const theirs = { id: "theirs", type: "recipe", uid: "stew", lang: "en-us", tags: [], data: { title: "Their stew" } };
  prismic.documents.push(structuredClone(theirs));
  prismic.publishRelease();
  await push();
  expect([find("stew"), find("footer").data.link.id]).toEqual([theirs, "theirs"]);
});

test("a request past the rate limit is sent again", async () => {
  const { prismic, push } = await setUp();
  prismic.fault = once(new Response("", { status: 429 }), 1, (name) => name.endsWith("/documents"));
  await push();
  expect(prismic.documents).toHaveLength(7);
});

test("translations into a locale that the repository lacks are left out, with a warning", async () => {
  const { prismic, push, warnings } = await setUp({}, ["en-us"]);
  await push();
  expect(prismic.documents).toHaveLength(5);
  expect(warnings).toEqual(["missing-locale"]);
});

test("a missing main locale is reported before anything is sent", async () => {
  const { prismic, push } = await setUp({}, ["es-es"]);
  await expect(push()).rejects.toThrow("The repository has no locale en-us.");
  expect(prismic.writes).toEqual([]);
});

test("nothing that editors added in Prismic is deleted", async () => {
  const { prismic, push, plan } = await setUp();
  await push();
  const { Main } = prismic.models.customtypes.get("recipe").json;
  const [variation] = prismic.models.slices.get("timer").variations;
  Main.slices.config.choices.theirs = { type: "SharedSlice" };
  variation.imageUrl = "https://images.prismic.io/screenshot.png";
  expect(await plan()).toEqual([]);
  Main.serves = { type: "Number" };
  variation.primary.label.type = "StructuredText";
  await expect(plan()).rejects.toThrow(
    "  slice timer: default.label (StructuredText)\n  custom type recipe: serves (Number)",
  );
});

test.each([
  ["https://proxy.example/api/v2", "token", "does not name a Prismic repository"],
  ["https://demo.cdn.prismic.io/api/v2", " ", "PRISMIC_WRITE_TOKEN is not set."],
  ["https://demo.cdn.prismic.io/api/v2", "two\nlines", "PRISMIC_WRITE_TOKEN holds a space"],
])("the write token goes only to Prismic, and only when it is one (%#)", (url, token, message) => {
  expect(() => new WriteApi({ url }, token)).toThrow(message);
});
