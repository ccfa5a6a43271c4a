import { defineDerived } from "hearing-site";
import { locations, providersIn, SHARED } from "../network.ts";
import type { Provider } from "../provider.ts";
import { remembered } from "../remembered.ts";
import { slugOf } from "../words.ts";

const PAGE_SIZE = 100;

/** A state or a city. */
export interface Place {
  name: string;
  slug: string;
  count: number;
}

/** One page of the directory. With neither state nor city, it is a page of the whole list. */
export interface Listing {
  state?: Omit<Place, "count">;
  city?: Omit<Place, "count">;
  /** On all of its pages together. */
  count: number;
  page: number;
  pageCount: number;
  /** Empty for a state with too many for one page. */
  providers: Provider[];
  /** Of a state. */
  cities: Place[];
}

/** The parameters of a page, joined as its address joins them. */
export const listingKey = ({ state, city, page }: Record<string, string | undefined>): string =>
  [state, city, page].filter(Boolean).join("/");

const slugOfPlace = remembered(slugOf);

/** Places whose names differ only in spelling, such as "St. Paul" and "Saint Paul", are one. Sorted by name. */
function groupBy(providers: Provider[], nameOf: (provider: Provider) => string): (Place & { providers: Provider[] })[] {
  const groups = new Map<string, Place & { providers: Provider[] }>();
  for (const provider of providers) {
    const name = nameOf(provider);
    const slug = slugOfPlace(name);
    const group = groups.get(slug) ?? { name, slug, count: 0, providers: [] };
    group.count = group.providers.push(provider);
    // The same spelling is shown whichever comes first, and one in capitals only as a last resort.
    if (name > group.name && name !== name.toLowerCase()) group.name = name;
    groups.set(slug, group);
  }
  return [...groups.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1));
}

const placeOf = ({ name, slug, count }: Place): Place => ({ name, slug, count });

function paged(providers: Provider[]): Listing[] {
  const pageCount = Math.ceil(providers.length / PAGE_SIZE);
  return Array.from({ length: pageCount }, (_, index) => ({
    count: providers.length,
    page: index + 1,
    pageCount,
    providers: providers.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
    cities: [],
  }));
}

function listingsOf(providers: Provider[]): Map<string, Listing> {
  const { compare } = new Intl.Collator("en");
  const listings = new Map<string, Listing>();
  const whole: Provider[][] = [];
  for (const { providers: inState, count, ...state } of groupBy(providers, (one) => one.state)) {
    const groups = groupBy(inState, (one) => one.city);
    for (const { providers: inCity, name, slug } of groups) {
      inCity.sort((a, b) => compare(a.name, b.name) || compare(a.uid, b.uid));
      for (const listing of paged(inCity)) {
        const page = listing.page > 1 ? String(listing.page) : undefined;
        listings.set(listingKey({ state: state.slug, city: slug, page }), { ...listing, state, city: { name, slug } });
      }
    }
    const sorted = groups.flatMap((group) => group.providers);
    const cities = groups.map(placeOf);
    listings.set(state.slug, {
      state,
      count,
      page: 1,
      pageCount: 1,
      providers: count <= PAGE_SIZE ? sorted : [],
      cities,
    });
    whole.push(sorted);
  }
  for (const listing of paged(whole.flat())) listings.set(String(listing.page), listing);
  return listings;
}

/** By `listingKey`. */
export const listings = defineDerived(
  "provider listings",
  async ({ content }) => listingsOf(providersIn(await content.derived(locations))),
  SHARED,
);

/** Every state that has a provider. */
export const coverage = defineDerived(
  "provider coverage",
  async ({ content }): Promise<Place[]> => {
    const states = groupBy(providersIn(await content.derived(locations)), ({ state }) => state);
    return states.map(placeOf);
  },
  SHARED,
);
