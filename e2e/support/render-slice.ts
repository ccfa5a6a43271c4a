import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createElement } from "react";
import { parse } from "yaml";
import { loadModels } from "../../content-cache/models/load-models.ts";
import { SliceZone } from "../../renderer/page/components/slice-zone.tsx";
import { configSchema } from "../../renderer/definition/config/config.ts";
import { loadContext, loadSlices } from "../../renderer/page/load-page.ts";
import { compose } from "../../renderer/page/render-page.tsx";
import { assembleSite } from "../../renderer/definition/site.ts";
import { Expander } from "../../content-cache/sample/expand.ts";

const SITE = join(import.meta.dirname, "..", "..", "site");
const models = loadModels(SITE);
const expander = new Expander(models, join(SITE, "public"));
const config = configSchema.parse({ brand: "Test Brand", origin: "https://site.example" });
const layout = { Component: ({ children }) => children };
const emptyRepository = { find: async () => [], count: async () => 0 };

/**
 * For a slice's own test. `render` validates and renders slices in the sample files' short form, on a page of an
 * otherwise empty repository. `errors` and `warnings` are the paths of the fields at fault.
 */
export function sliceUnderTest(definition, folder: string, islands = {}, derived = []) {
  const site = assembleSite({
    config,
    models,
    definition: { routes: [], derived, meta: () => ({ title: "", description: "" }) },
    slices: [definition],
    islands,
  });
  const rendering = { site, runner: emptyRepository, settings: { islandUrls: {}, indexable: true } };
  const context = loadContext(rendering, { path: "/", params: {}, lang: "en-us" });
  const examples = parse(readFileSync(join(folder, "examples.yaml"), "utf8"));
  for (const example of examples) delete example.name;

  async function render(...given) {
    const data = { slices: given.map((slice, index) => expander.slice(slice, String(index))) };
    const { document, problems } = site.read({ id: "home", type: "home", lang: "en-us", data });
    const { slices } = document.data;
    const composition = { layout, sliceData: await loadSlices(site, context, slices), overrides: {}, translations: [] };
    const html = compose(rendering, context, composition, createElement(SliceZone, { slices })).body;
    const paths = (severity) =>
      problems.filter((problem) => problem.severity === severity).map(({ path }) => path.replace(/^.*?primary\./, ""));
    const structured = Array.from(html.matchAll(/ld\+json">(.*?)<\/script>/g), ([, json]) => JSON.parse(json));
    return { html, structured, errors: paths("error"), warnings: paths("warning") };
  }
  return { examples, render };
}
