import { definePage, Link, messagesFor, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { Breadcrumbs } from "../../components/breadcrumbs.tsx";
import { PageHeader } from "../../components/page-header.tsx";
import { defaultLayout } from "../../layouts/default.tsx";
import { titled } from "../../pages/meta.ts";
import { glossaryFor } from "../glossaries.ts";
import { termIn } from "../glossary.ts";
import { DIRECTORY, STATE, WHOLE_LIST } from "../paths.ts";
import { CoverageMap } from "./coverage-map.tsx";
import messages from "./directory.messages.ts";
import { coverage, type Place } from "./listings.ts";
import { PlaceList } from "./place-list.tsx";

interface Overview {
  states: Place[];
  /** The page with the finder, if it is published. */
  finderPath: string | null;
}

function DirectoryIndex({ data: { states, finderPath } }: { data: Overview }): ReactNode {
  const { addressOf, locale } = usePage();
  const t = useMessages(messages);
  const count = states.reduce((sum, state) => sum + state.count, 0);
  const places = states.map((state) => ({
    name: termIn(glossaryFor(locale), state.name),
    href: addressOf(STATE.path, { state: state.slug }),
    count: state.count,
    anchor: `in-${state.slug}`,
  }));
  const { compare } = new Intl.Collator(t.tag);
  return (
    <>
      <PageHeader
        title={t("title")}
        summary={t("summary", { count })}
        breadcrumbs={<Breadcrumbs parents={[]} title={t("title")} />}
      />
      <div className="section container provider-directory" data-search="skip">
        <CoverageMap states={states} />
        <PlaceList heading={t("states")} places={places.sort((a, b) => compare(a.name, b.name))} />
        <p className="actions screen-only">
          {finderPath && (
            <Link href={finderPath} className="button">
              {t("search")}
            </Link>
          )}
          <a href={addressOf(WHOLE_LIST.path, { page: "1" })} className="button button--secondary">
            {t("wholeList")}
          </a>
        </p>
      </div>
    </>
  );
}

export const directoryIndex = definePage({
  ...DIRECTORY,
  layout: defaultLayout,
  params: async ({ content }) => ((await content.derived(coverage)).length > 0 ? [{}] : []),
  async load({ content }): Promise<Overview> {
    const finder = await content.single("provider_network");
    return { states: [...(await content.derived(coverage))], finderPath: finder.id ? finder.path : null };
  },
  meta({ config: { brand }, locale }) {
    const t = messagesFor(messages, locale);
    return { title: titled(t("title"), brand), description: t("description", { brand }) };
  },
  Component: DirectoryIndex,
});
