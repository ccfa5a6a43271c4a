// Reads all that a page needs, before anything is rendered.
import { fieldsOf, own } from "../../content-cache/models/models.ts";
import type { Data, Slice } from "../../content-cache/validation/values.ts";
import { plainSliceProps } from "../compat/plain-slice.tsx";
import { blankDocument, contentFor, type Found, type QueryRunner } from "../content/content.ts";
import type { AddressOf, LoadContext, PageProps, Route, SliceName, SliceProps } from "../definition/define.ts";
import { localeById } from "../definition/locales.ts";
import type { Document, TypeName } from "../definition/queries.ts";
import type { Target } from "../definition/route-table.ts";
import type { Site } from "../definition/site.ts";
import type { RenderSettings } from "./page-scope.ts";

export interface Rendering {
  site: Site;
  runner: QueryRunner;
  settings: RenderSettings;
}

export type PageRoute = Extract<Route, { kind: "page" }>;

export function loadContext({ site, runner }: Rendering, { path, params, lang }: Omit<Target, "route">): LoadContext {
  const { config, routes } = site;
  const locale = localeById(config, lang);
  const addressOf: AddressOf = (route, values = {}, other = locale) => routes.addressOf(route, values, other);
  return { content: contentFor(site, runner, locale.id), config, path, params, locale, addressOf };
}

/** Null when the route has no document; undefined when it needs one that is not published. */
export async function findDocument(
  { site, runner }: Rendering,
  route: PageRoute,
  { params, locale: { id: lang } }: LoadContext,
): Promise<Document | null | undefined> {
  const { type } = route;
  if (!type) return null;
  const uid = route.uid ?? params.uid;
  const [document] = await runner.find(uid === undefined ? { type, lang, pageSize: 1 } : { type, lang, uid });
  return (document ?? (route.always ? blankDocument(site, type, lang) : undefined)) as Document | undefined;
}

/** Null when the route's `validate` step says that there is no such page. */
export async function loadProps(
  route: PageRoute,
  context: LoadContext,
  document: Document | null,
): Promise<PageProps<TypeName | undefined, unknown> | null> {
  const { params, config, locale } = context;
  const props = { document, data: await route.load?.({ ...context, document }), params, config, locale };
  return route.validate?.(props) === false ? null : props;
}

/** The `data` of every slice in a document. */
export async function loadZones(
  site: Site,
  context: LoadContext,
  document: Found | null,
): Promise<Map<Slice, unknown>> {
  const model = document && own(site.models.types, document.type);
  if (!model) return new Map();
  const zones = Object.entries(fieldsOf(model))
    .filter(([, { type }]) => type === "Slices" || type === "Choice")
    .map(([key]) => ({ key, slices: document.data[key] as Slice[] }));
  const all = zones.flatMap(({ slices }) => slices);
  const isPlain = ({ type }: Slice): boolean => Boolean(site.slices.get(type)?.isPlain);
  const [loaded, converted] = await Promise.all([
    loadSlices(site, context, all),
    all.some(isPlain) && context.content.asPrismic(document),
  ]);
  if (!converted) return loaded;
  const props = zones.flatMap(({ key, slices }) => plainSliceProps(slices, converted.data[key] as Data[]));
  return new Map([...loaded, ...props.filter(([slice]) => isPlain(slice))]);
}

/** Runs every slice's `load` at once. */
export async function loadSlices(site: Site, context: LoadContext, slices: Slice[]): Promise<Map<Slice, unknown>> {
  const loads = slices
    .filter(({ omitted }) => !omitted)
    .map(
      async (slice) =>
        [
          slice,
          await site.slices
            .get(slice.type)
            ?.load?.({ ...context, slice: slice as unknown as SliceProps<SliceName>["slice"] }),
        ] as const,
    );
  return new Map(await Promise.all(loads));
}
