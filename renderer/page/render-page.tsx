import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { fieldsOf, own } from "../../content-cache/models/models.ts";
import type { Slice } from "../../content-cache/validation/values.ts";
import { blankDocument, contentFor, type Found, type QueryRunner } from "../content/content.ts";
import type { Document } from "../definition/queries.ts";
import type {
  Layout,
  LoadContext,
  MetaOverrides,
  PageMeta,
  Route,
  SliceProps,
  SliceName,
} from "../definition/define.ts";
import type { Target } from "../definition/route-table.ts";
import type { Site } from "../definition/site.ts";
import { isShareable, renderHead } from "./head.ts";
import type { PageParts } from "./html.ts";
import { PageProvider } from "./page-provider.tsx";
import { createIdMaker, type PageScope, type RenderSettings } from "./page-scope.ts";
import { renderShellData } from "./shell-data.ts";

export interface RenderedPage extends PageParts {
  /** Whether the page belongs in the sitemap. */
  listed: boolean;
  lastModified: string | null;
  documentId: string | null;
}

export interface Rendering {
  site: Site;
  runner: QueryRunner;
  settings: RenderSettings;
}

type PageRoute = Extract<Route, { kind: "page" }>;

export function loadContext({ site, runner }: Rendering, { path, params, lang }: Omit<Target, "route">): LoadContext {
  const { config } = site;
  const locale = config.locales.find(({ id }) => id === lang) ?? config.locales[0];
  return { content: contentFor(site, runner, locale.id), config, path, params, locale };
}

/** Null when there is no such page: its document is missing, or its `validate` step said no. */
export async function renderPage(rendering: Rendering, route: PageRoute, target: Target): Promise<RenderedPage | null> {
  const { site } = rendering;
  const shellData = renderShellData(site, route);
  const context = loadContext(rendering, target);

  async function loadOwnContent(): Promise<[Document | null, unknown, Map<Slice, unknown>] | null> {
    const found = await findDocument(rendering, route, target);
    if (found === undefined) return null;
    const document = found as unknown as Document | null;
    const [data, sliceData] = await Promise.all([
      route.load?.({ ...context, document }),
      loadSlices(site, context, slicesOf(site, found)),
    ]);
    return [document, data, sliceData];
  }

  const [layoutData, loaded] = await Promise.all([route.layout.load?.(context), loadOwnContent()]);
  if (!loaded) return null;
  const [document, data, sliceData] = loaded;
  const props = { document, data, params: target.params, config: site.config, locale: context.locale };
  if (route.validate?.(props) === false) return null;

  const overrides = route.meta?.(props) ?? {};
  const isOwnPage = document?.path === target.path;
  const versions = site.config.locales.flatMap(({ id, lang }) => {
    const path = isOwnPage && [document, ...document.translations].find((version) => version.lang === id)?.path;
    return path ? [{ lang, path }] : [];
  });
  const parts = compose(
    rendering,
    context,
    { layout: route.layout, layoutData, sliceData, overrides, versions },
    <route.Component {...props} />,
  );
  return {
    ...parts,
    head: parts.head + shellData,
    listed: !overrides.noindex && (!overrides.canonical || overrides.canonical === target.path),
    lastModified: isOwnPage ? document.lastPublished : null,
    documentId: document?.id || null,
  };
}

export async function renderErrorPage(rendering: Rendering, status: number, message: string): Promise<RenderedPage> {
  const { site } = rendering;
  const { layout, Component } = site.definition.errorPage;
  // One file answers every missing path, so nothing in it may depend on the path that was asked for.
  const context = loadContext(rendering, { path: "/404", params: {}, lang: site.config.locales[0].id });
  const overrides = { title: `${message} | ${site.config.brand}`, noindex: true };
  const inputs = { layout, layoutData: await layout.load?.(context), sliceData: new Map(), overrides, versions: [] };
  const parts = compose(rendering, context, inputs, <Component status={status} message={message} />);
  const head = parts.head + renderShellData(site, { path: "/404", name: "error" });
  return { ...parts, head, listed: false, lastModified: null, documentId: null };
}

/** Null when the route has no document; undefined when it needs one that is not published. */
async function findDocument(
  { site, runner }: Rendering,
  route: PageRoute,
  { params, lang }: Target,
): Promise<Found | null | undefined> {
  const { type } = route;
  if (!type) return null;
  const uid = route.uid ?? params.uid;
  const [document] = await runner.find(uid === undefined ? { type, lang, pageSize: 1 } : { type, lang, uid });
  return document ?? (route.always ? blankDocument(site, type, lang) : undefined);
}

function slicesOf({ models }: Site, document: Found | null): Slice[] {
  const model = document && own(models.types, document.type);
  if (!model) return [];
  const zones = Object.entries(fieldsOf(model)).filter(([, { type }]) => type === "Slices" || type === "Choice");
  return zones.flatMap(([key]) => document.data[key] as Slice[]);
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

interface Composition {
  layout: Layout;
  layoutData: unknown;
  sliceData: Map<Slice, unknown>;
  overrides: MetaOverrides;
  versions: { lang: string; path: string }[];
}

/** Puts a page's content into its layout, and writes its head. */
export function compose(
  { site, settings }: Rendering,
  { path, locale }: LoadContext,
  composition: Composition,
  content: ReactNode,
): PageParts {
  const { config, definition } = site;
  const { layout, layoutData, sliceData, overrides, versions } = composition;
  const defaults = definition.meta(config, locale);
  const meta: PageMeta = {
    title: overrides.title?.trim() || defaults.title,
    description: overrides.description?.trim() || defaults.description,
    image: (isShareable(overrides.image) && overrides.image) || defaults.image,
    kind: overrides.kind ?? "website",
    noindex: Boolean(overrides.noindex) || !settings.indexable,
    canonical: overrides.canonical || path,
  };
  const uniqueId = createIdMaker(["page", "main", "shell-data"]);
  let images = 0;
  const scope: PageScope = { site, settings, config, path, locale, sliceData, uniqueId, countImage: () => ++images };
  const body = renderToStaticMarkup(
    <PageProvider scope={scope}>
      <layout.Component data={layoutData}>{content}</layout.Component>
    </PageProvider>,
  );
  const head = renderHead({ config, locale, meta, versions, links: definition.links ?? [] });
  return { lang: locale.lang, head, body: `<div id="page">${body}</div>` };
}
