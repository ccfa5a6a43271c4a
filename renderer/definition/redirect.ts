import { routePath } from "./pattern.ts";

/** Permanent, and one hop from its end. `from` is a decoded path; `to` is a path or a URL, encoded for a header. */
export interface Redirect {
  from: string;
  to: string;
  /** Such as `id=3`. Only a request with these parameters is redirected, even if a page is at `from`. */
  query?: string | undefined;
  /** The paths below `from` are redirected too, where the site has nothing. */
  below?: true | undefined;
}

/** The old address as an editor writes it. */
export const sourceOf = ({ from, query, below }: Omit<Redirect, "to">): string =>
  below ? `${from}/*` : query ? `${from}?${query}` : from;

export const isExact = ({ query, below }: Redirect): boolean => !query && !below;

/** Adds a request's query to an address, after the address's own and before its anchor. */
function withQuery(address: string, search: string): string {
  if (search.length <= 1) return address;
  return address.replace(/^[^#]*/, (start) => start + (start.includes("?") ? "&" : "?") + search.slice(1));
}

/** The order in which a host must try them: the more a rule asks of a request, the sooner it comes. */
export function inOrderOfMatching<R extends Redirect>(redirects: R[]): R[] {
  const parameters = ({ query }: Redirect): number => query?.split("&").length ?? 0;
  return [
    ...redirects.filter(({ query }) => query).sort((a, b) => parameters(b) - parameters(a)),
    ...redirects.filter(isExact),
    ...redirects.filter(({ below }) => below).sort((a, b) => b.from.length - a.from.length),
  ];
}

/** Finds the redirect for a request. `isLive` says whether the site has a page or file at a path. */
export type RedirectFinder<R = Redirect> = (url: URL, isLive: (path: string) => boolean) => R | undefined;

export function redirectFinder<R extends Redirect>(redirects: R[]): RedirectFinder<R> {
  const byQuery = new Map<string, R[]>();
  const bySource = new Map<string, R>();
  for (const redirect of inOrderOfMatching(redirects)) {
    if (!redirect.query) bySource.set(sourceOf(redirect), redirect);
    else if (!byQuery.get(redirect.from)?.push(redirect)) byQuery.set(redirect.from, [redirect]);
  }
  return ({ pathname, searchParams }, isLive) => {
    const path = routePath(pathname) ?? "";
    const isAsked = ({ query }: R): boolean =>
      [...new URLSearchParams(query)].every(([name, value]) => searchParams.getAll(name).includes(value));
    const exact = (searchParams.size > 0 ? byQuery.get(path)?.find(isAsked) : undefined) ?? bySource.get(path);
    if (exact) return exact;
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      const wide = bySource.get(`${path.slice(0, end)}/*`);
      if (wide) return isLive(path) ? undefined : wide;
    }
    return undefined;
  };
}

/** Where a request is sent. A query that chose the redirect has done its work, and any other is passed on. */
export const locationFor = ({ to, query }: Redirect, { search }: URL): string => (query ? to : withQuery(to, search));
