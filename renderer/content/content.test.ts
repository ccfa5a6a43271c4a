import { expect, test } from "vitest";
import { contentFor } from "./content.ts";

const site = {
  config: { locales: [{ id: "en-us" }, { id: "es-es" }] },
  read: (document) => ({ document }),
  routes: { pathOf: () => null },
};

function contentOf(documents) {
  const runner = { find: async ({ lang }) => documents.filter((document) => document.lang === lang) };
  return contentFor(site, runner, "es-es");
}

test("a single document comes from the page's locale, else the main one, else is blank", async () => {
  const [english, spanish] = [
    { id: "en", lang: "en-us" },
    { id: "es", lang: "es-es" },
  ];
  const found = await Promise.all(
    [[english, spanish], [english], []].map((documents) => contentOf(documents).single("footer")),
  );
  expect(found.map(({ id }) => id)).toEqual(["es", "en", ""]);
});

test("a single document is asked for as the first result alone", async () => {
  const queries = [];
  const runner = { find: async (query) => (queries.push(query), []) };
  await contentFor(site, runner, "en-us").single("footer");
  expect(queries).toEqual([{ type: "footer", lang: "en-us", pageSize: 1 }]);
});

test("getByUID refuses every locale at once", async () => {
  await expect(contentOf([]).getByUID("page", "a", { lang: "*" })).rejects.toThrow(
    "FORBIDDEN. You can't use getByUID with *, use the predicates instead.",
  );
});
