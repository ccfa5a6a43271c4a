import { definePage, type DocumentTypes, JsonLd, type Slice, SliceZone, usePage } from "hearing-site";
import type { ReactNode } from "react";
import { Breadcrumbs, type Crumb } from "../components/breadcrumbs.tsx";
import { organization } from "../components/organization.ts";
import { PageHeader, PageOpening } from "../components/page-header.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import { documentMeta } from "./meta.ts";

type Sectioned = DocumentTypes["home"];
type SectionedType = {
  [T in keyof DocumentTypes]: DocumentTypes[T] extends Sectioned ? T : never;
}[keyof DocumentTypes];

const opensWithHero = (slices: Slice[]): boolean => slices.find(({ omitted }) => !omitted)?.type === "hero";

/** Gives the page exactly one h1: its first section's if that is a hero, else its title. */
function Sections({ data, breadcrumbs }: { data: Sectioned; breadcrumbs: ReactNode }): ReactNode {
  const { brand } = usePage().config;
  const zone = <SliceZone slices={data.slices} />;
  if (opensWithHero(data.slices)) return <PageOpening value={{ breadcrumbs }}>{zone}</PageOpening>;
  return (
    <>
      <PageHeader title={data.title.trim() || brand} summary={data.summary} breadcrumbs={breadcrumbs} />
      {zone}
    </>
  );
}

interface Options {
  layout?: typeof defaultLayout;
  parent?: Crumb;
  noindex?: boolean;
}

/** A page that editors build entirely from sections. */
export function sectionsPage(path: string, type: SectionedType, { parent, noindex, ...route }: Options = {}) {
  return definePage({
    path,
    type,
    layout: defaultLayout,
    ...route,
    meta: ({ document, config }) => ({ ...documentMeta(document.data, config.brand), noindex }),
    Component: ({ document: { data }, config }) => (
      <Sections
        data={data}
        breadcrumbs={<Breadcrumbs parents={parent ? [parent] : []} title={data.title || config.brand} />}
      />
    ),
  });
}

export const homePage = definePage({
  path: "/",
  type: "home",
  always: true,
  layout: defaultLayout,
  load: ({ content }) => content.single("settings"),
  // Unless an editor overrides them, the home page has the site's own title and description.
  meta: ({ document, config }) => documentMeta({ ...document.data, title: "", summary: "" }, config.brand),
  Component: ({ document, data: { data: settings }, config }) => (
    <>
      <Sections data={document.data} breadcrumbs={null} />
      <JsonLd
        value={{ ...organization(config), telephone: settings.phone || undefined, email: settings.email || undefined }}
      />
    </>
  ),
});
