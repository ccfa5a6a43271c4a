import { SiteError } from "../../content-cache/errors.ts";
import { type Models, own } from "../../content-cache/models/models.ts";
import { createReader, type DocumentReader } from "../../content-cache/validation/reader.ts";
import type { Rules } from "../../content-cache/validation/rules.ts";
import type { Config } from "./config/config.ts";
import type { SiteDefinition, SliceDefinition } from "./define.ts";
import { listedPages, publishedLocales } from "./locale-values.ts";
import { RouteTable } from "./route-table.ts";

/** What the bundler collects from a site's folder. */
export interface SiteModules {
  config: Config;
  models: Models;
  definition: SiteDefinition;
  slices: (SliceDefinition & { id: string })[];
  /** Components by their file's path in the site's folder. */
  islands: Record<string, unknown>;
}

export interface Site extends Pick<SiteModules, "config" | "models" | "definition"> {
  slices: Map<string, SliceDefinition>;
  islandNames: Map<unknown, string>;
  routes: RouteTable;
  rules: Rules;
  read: DocumentReader;
}

export function assembleSite({ config, models, definition, slices, islands }: SiteModules): Site {
  const missing = definition.routes.find(({ type }) => type && !own(models.types, type));
  if (missing) {
    throw new SiteError(
      "usage",
      "bad-route",
      `The route ${missing.path} names the type "${missing.type}", which has no model.`,
      {
        hint: `Add customtypes/${missing.type}/index.json, or correct the route.`,
      },
    );
  }
  // A slice without a component is unknown to this site, whatever Prismic knows of it.
  const known = {
    ...models,
    slices: Object.fromEntries(Object.entries(models.slices).filter(([id]) => slices.some((slice) => slice.id === id))),
  };
  const routes = new RouteTable(definition.routes, config.locales);
  const ownValues = [publishedLocales, ...definition.routes.map((_, index) => listedPages(routes, index))];
  const rules = {
    types: definition.rules ?? {},
    slices: Object.fromEntries(slices.map(({ id, rules }) => [id, rules])),
  };
  return {
    config,
    models: known,
    definition: { ...definition, derived: [...(definition.derived ?? []), ...ownValues] },
    slices: new Map(slices.map((slice) => [slice.id, slice])),
    islandNames: new Map(Object.entries(islands).map(([name, component]) => [component, name])),
    routes,
    rules,
    read: createReader(known, rules),
  };
}
