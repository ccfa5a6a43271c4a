/** Previews and the development server also try addresses that a route's `params` do not list. */
export function orNotFound<T>(value: T | undefined): T {
  if (value === undefined) throw Object.assign(new Error("The directory has no such page."), { status: 404 });
  return value;
}
