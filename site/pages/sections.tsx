import { definePage, type DocumentTypes, JsonLd, Link, type Slice, SliceZone, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { Breadcrumbs } from "../components/breadcrumbs.tsx";
import { organization } from "../components/organization.ts";
import { PageHeader, PageOpening } from "../components/page-header.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import { documentMeta } from "./meta.ts";
import messages from "./pages.messages.ts";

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
  /** The path in other languages. */
  paths?: Record<string, string>;
  layout?: typeof defaultLayout;
  parent?: { name: "about" | "who_we_serve"; path: string };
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
    Component({ document: { data }, config }) {
      const t = useMessages(messages);
      const parents = parent ? [{ ...parent, name: t(parent.name) }] : [];
      return (
        <Sections data={data} breadcrumbs={<Breadcrumbs parents={parents} title={data.title || config.brand} />} />
      );
    },
  });
}

/** Stands in for a home page that is not translated yet, since the logo and the breadcrumbs lead there. */
function OriginalHome(): ReactNode {
  const { config, locale, addressOf } = usePage();
  const t = useMessages(messages);
  if (locale === config.locales[0]) return null;
  return (
    <div className="section">
      <p className="container">
        <Link href={addressOf("/", {}, config.locales[0])}>{t("originalHome")}</Link>
      </p>
    </div>
  );
}

export const homePage = definePage({
  path: "/",
  type: "home",
  always: true,
  layout: defaultLayout,
  load: ({ content }) => content.single("settings"),
  // Unless an editor overrides them, the home page has the site's own title and description.
  meta: ({ document, config, locale }) => ({
    ...documentMeta({ ...document.data, title: "", summary: "" }, config.brand),
    noindex: !document.id && locale !== config.locales[0],
  }),
  Component: ({ document, data: { data: settings }, config }) => (
    <>
      <Sections data={document.data} breadcrumbs={null} />
      {!document.id && <OriginalHome />}
      <JsonLd
        value={{ ...organization(config), telephone: settings.phone || undefined, email: settings.email || undefined }}
      />
    </>
  ),
});
