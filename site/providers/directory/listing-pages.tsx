// The network as plain pages, for people who cannot or would rather not use the finder.
import { definePage, type Locale, messagesFor, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { Breadcrumbs } from "../../components/breadcrumbs.tsx";
import { PageHeader } from "../../components/page-header.tsx";
import { defaultLayout } from "../../layouts/default.tsx";
import { titled } from "../../pages/meta.ts";
import { useCardSetting } from "../card-setting.ts";
import { glossaryFor } from "../glossaries.ts";
import { termIn } from "../glossary.ts";
import { CITY, CITY_CONTINUED, DIRECTORY, STATE, WHOLE_LIST } from "../paths.ts";
import { ProviderCard } from "../provider-card.tsx";
import type { Provider } from "../provider.ts";
import messages from "./directory.messages.ts";
import { type Listing, listingKey, listings } from "./listings.ts";
import { orNotFound } from "./not-found.ts";
import { PlaceList } from "./place-list.tsx";

function routeOf({ state, city }: Listing, page: number): [route: typeof STATE, params: Record<string, string>] {
  if (!state) return [WHOLE_LIST, { page: String(page) }];
  if (!city) return [STATE, { state: state.slug }];
  const params = { state: state.slug, city: city.slug };
  return page > 1 ? [CITY_CONTINUED, { ...params, page: String(page) }] : [CITY, params];
}

function wordingOf({ state, city, page, pageCount }: Listing, locale: Locale): { place: string; title: string } {
  const t = messagesFor(messages, locale);
  const place = [city?.name, state && termIn(glossaryFor(locale), state.name)].filter(Boolean).join(", ");
  const title = place ? t("placeTitle", { place }) : t("wholeTitle");
  return { place, title: pageCount > 1 ? t("numbered", { title, page, pageCount }) : title };
}

function Cards({ heading, anchor, providers }: { heading: string; anchor?: string; providers: Provider[] }): ReactNode {
  const setting = useCardSetting();
  return (
    <section>
      <h2 id={anchor}>{heading}</h2>
      <ul className="provider-list">
        {providers.map((provider) => (
          <ProviderCard key={provider.uid} provider={provider} setting={setting} />
        ))}
      </ul>
    </section>
  );
}

function ListingPage({ data: listing }: { data: Listing }): ReactNode {
  const { addressOf, locale, uniqueId } = usePage();
  const t = useMessages(messages);
  const { state, city, count, page, pageCount, providers, cities } = listing;
  const { title } = wordingOf(listing, locale);
  const nameOf = (name: string): string => termIn(glossaryFor(locale), name);
  const addressOfPage = (number: number): string => {
    const [route, params] = routeOf(listing, number);
    return addressOf(route.path, params);
  };
  const parents = [
    { name: t("title"), path: DIRECTORY.path },
    ...(state && city ? [{ name: nameOf(state.name), path: STATE.path, params: { state: state.slug } }] : []),
  ];
  return (
    <>
      <PageHeader title={title} breadcrumbs={<Breadcrumbs parents={parents} title={title} />} />
      <div className="section container provider-directory" data-search="none">
        {state && !city && (
          <PlaceList
            heading={t("cities")}
            places={cities.map((one) => ({
              ...one,
              href: addressOf(CITY.path, { state: state.slug, city: one.slug }),
            }))}
          />
        )}
        {state
          ? providers.length > 0 && <Cards heading={t("locations", { count })} providers={providers} />
          : [...new Set(providers.map((one) => one.state))].map((name) => (
              <Cards
                key={name}
                heading={nameOf(name)}
                anchor={uniqueId(`in ${name}`)}
                providers={providers.filter((one) => one.state === name)}
              />
            ))}
        {pageCount > 1 && (
          <nav className="actions screen-only" aria-label={t("pages")}>
            {page > 1 && (
              <a href={addressOfPage(page - 1)} rel="prev" className="button button--secondary">
                {t("previous")}
              </a>
            )}
            {page < pageCount && (
              <a href={addressOfPage(page + 1)} rel="next" className="button button--secondary">
                {t("next")}
              </a>
            )}
          </nav>
        )}
      </div>
    </>
  );
}

export const listingPages = [WHOLE_LIST, STATE, CITY, CITY_CONTINUED].map((route) =>
  definePage({
    ...route,
    layout: defaultLayout,
    async params({ content }) {
      const all = Array.from((await content.derived(listings)).values(), (one) => routeOf(one, one.page));
      return all.flatMap(([its, params]) => (its === route ? [params] : []));
    },
    load: async ({ content, params }) => orNotFound(await content.derived(listings, listingKey(params))),
    meta({ data, config: { brand }, locale }) {
      const t = messagesFor(messages, locale);
      const { place, title } = wordingOf(data, locale);
      const description = place ? t("placeDescription", { brand, place }) : t("description", { brand });
      return { title: titled(title, brand), description };
    },
    Component: ListingPage,
  }),
);
