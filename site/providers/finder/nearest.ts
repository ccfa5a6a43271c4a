import type { GeoPoint } from "hearing-site";
import { boxAround, milesTo } from "../geography.ts";
import type { Provider } from "../provider.ts";
import { type AreaFile, areaPath, ROOT_AREA } from "./areas.ts";
import { type Filters, isOffered, passes } from "./filters.ts";

/** Fetches one of the site's JSON files. */
export type Read = <T>(path: string) => Promise<T>;

export interface Match {
  provider: Provider;
  /** Absent from a search by name. */
  miles?: number;
}

/** Yields the providers that pass the filters from near to far, and opens an area only when it could hold the next one. */
export async function* nearestFirst(origin: GeoPoint, filters: Filters, read: Read): AsyncGenerator<Required<Match>> {
  const queue: (Required<Match> | { area: string; miles: number })[] = [{ area: ROOT_AREA, miles: 0 }];
  for (let next = queue.shift(); next; next = queue.shift()) {
    if ("provider" in next) {
      yield next;
      continue;
    }
    const { areas, providers } = await read<AreaFile>(areaPath(next.area));
    // In front, so that among equals the search goes deeper instead of opening every area at one address.
    queue.unshift(
      ...providers
        .filter((provider) => passes(provider, filters))
        .map((provider) => ({ provider, miles: milesTo(origin, boxAround([provider.location])) })),
      ...areas
        .filter(({ offers }) => isOffered(offers, filters))
        .map(({ name, box }) => ({ area: name, miles: milesTo(origin, box) })),
    );
    queue.sort((a, b) => a.miles - b.miles);
  }
}
