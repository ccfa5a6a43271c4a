import type { ReactNode } from "react";
import type { Slice } from "../../content-cache/validation/values.ts";
import type { Layout, LoadContext, MetaOverrides, PageMeta } from "../definition/define.ts";
import { publishedLocales } from "../definition/locale-values.ts";
import { localeById, withPrefix } from "../definition/locales.ts";
import { messagesFor } from "../definition/messages/words.ts";
import type { Document } from "../definition/queries.ts";
import { NOT_FOUND_PATH } from "../definition/reserved-paths.ts";
import type { Target } from "../definition/route-table.ts";
import { otherLanguageOf } from "./components/other-language.ts";
import { isShareable, renderHead } from "./head.ts";
import type { PageParts } from "./html.ts";
import { findDocument, loadContext, loadProps, loadZones, type PageRoute, type Rendering } from "./load-page.ts";
import { createIdMaker, type PageScope, type PageTranslation } from "./page-scope.ts";
import { renderInScope } from "./render-in-scope.tsx";
import { renderShellData } from "./shell-data.ts";
import shellMessages from "./shell.messages.ts";
import { NOT_FOUND_MESSAGE } from "./status.ts";
import { findTranslations } from "./translations.ts";

export interface RenderedPage extends PageParts {
  /** Whether the page belongs in the sitemap. */
  listed: boolean;
  lastModified: string | null;
  documentId: string | null;
}

/** Null when there is no such page: its locale or document is not published, or its `validate` step said no. */
export async function renderPage(rendering: Rendering, route: PageRoute, target: Target): Promise<RenderedPage | null> {
  const { site } = rendering;
  const context = loadContext(rendering, target);

  // Steps that do not need each other run side by side, because in a preview each is a round trip.
  const found = findDocument(rendering, route, context);
  const ifFound = <T,>(step: (document: Document | null) => Promise<T>): Promise<T | null> =>
    found.then((document) => (document === undefined ? null : step(document)));
  const locales = context.content.derived(publishedLocales);
  const [published, layoutData, props, sliceData, translations] = await Promise.all([
    locales,
    route.layout.load?.(context),
    ifFound((document) => loadProps(route, context, document)),
    ifFound((document) => loadZones(site, context, document)),
    ifFound(async (document) => findTranslations(rendering, context, await locales, route, document)),
  ]);
  if (!published.includes(target.lang) || !props || !sliceData || !translations) return null;

  const { document } = props;
  const overrides = route.meta?.(props) ?? {};
  const composition = { layout: route.layout, layoutData, sliceData, overrides, translations };
  const parts = compose(rendering, context, composition, <route.Component {...props} />);
  return {
    ...parts,
    head: parts.head + renderShellData(site, route, target.path, Boolean(overrides.private)),
    listed: !overrides.noindex && (!overrides.canonical || overrides.canonical === target.path),
    lastModified: document?.path === target.path ? document.lastPublished : null,
    documentId: document?.id || null,
  };
}

/** `lang` is a locale's id. One that is not published gets the main locale's page. */
export async function renderErrorPage(
  rendering: Rendering,
  status: number,
  message: string,
  lang: string,
): Promise<RenderedPage> {
  const { site } = rendering;
  const { layout, Component } = site.definition.errorPage;
  // One file answers every missing path of a locale, so nothing in it may depend on the path that was asked for.
  const contextIn = (id: string): LoadContext =>
    loadContext(rendering, { path: withPrefix(localeById(site.config, id), NOT_FOUND_PATH), params: {}, lang: id });
  const published = await contextIn(lang).content.derived(publishedLocales);
  const context = contextIn(published.includes(lang) ? lang : site.config.locales[0].id);
  const shown = message === NOT_FOUND_MESSAGE ? messagesFor(shellMessages, context.locale)("notFound") : message;
  const overrides = { title: `${shown} | ${site.config.brand}`, noindex: true };
  const [layoutData, translations] = await Promise.all([
    layout.load?.(context),
    findTranslations(rendering, context, published),
  ]);
  const composition = { layout, layoutData, sliceData: new Map(), overrides, translations };
  const parts = compose(rendering, context, composition, <Component status={status} message={shown} />);
  const head = parts.head + renderShellData(site, { path: NOT_FOUND_PATH, name: "error" }, context.path);
  return { ...parts, head, listed: false, lastModified: null, documentId: null };
}

interface Composition {
  layout: Layout;
  layoutData: unknown;
  sliceData: Map<Slice, unknown>;
  overrides: MetaOverrides;
  translations: PageTranslation[];
}

/** Puts a page's content into its layout, and writes its head. */
export function compose(
  { site, settings }: Rendering,
  { path, locale, addressOf }: LoadContext,
  composition: Composition,
  content: ReactNode,
): PageParts {
  const { config, definition } = site;
  const { layout, layoutData, sliceData, overrides, translations } = composition;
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
  const scope: PageScope = {
    site,
    settings,
    config,
    path,
    locale,
    addressOf,
    translations,
    otherLanguageOf: (href) => otherLanguageOf({ config, locale }, href),
    isPreview: Boolean(settings.isPreview),
    sliceData,
    uniqueId,
    countImage: () => ++images,
    markup: [],
  };
  const body = renderInScope(scope, <layout.Component data={layoutData}>{content}</layout.Component>);
  const versions = config.locales.flatMap(({ id, lang }) => {
    const address = id === locale.id ? path : translations.find((one) => one.locale.id === id)?.path;
    return address ? [{ lang, path: address }] : [];
  });
  const links = typeof definition.links === "function" ? definition.links({ locale, addressOf }) : definition.links;
  const head = renderHead({ config, locale, meta, versions, links: links ?? [] });
  return { lang: locale.lang, head, body: `<div id="page">${body}</div>` };
}
