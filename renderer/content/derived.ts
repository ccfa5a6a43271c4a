import { hashOf } from "../../content-cache/files.ts";
import type { Site } from "../definition/site.ts";
import type { Content } from "../definition/queries.ts";
import { freeze } from "./freeze.ts";

/** One read of a derived value, as plain data. */
export interface DerivedQuery {
  derived: string;
  lang: string;
  /** Picks one entry of a Map. */
  key?: string | undefined;
}

/** Runs the site's own function. Pages share the result, so it is frozen. */
export async function computeDerived(site: Site, { derived, lang }: DerivedQuery, content: Content): Promise<unknown> {
  const { config, definition } = site;
  const [found, twin] = definition.derived?.filter(({ name }) => name === derived) ?? [];
  if (!found) throw new Error(`The derived value "${derived}" is not listed in defineSite({ derived }).`);
  if (twin) throw new Error(`Two derived values are named "${derived}". Rename one.`);
  const locale = config.locales.find(({ id }) => id === lang) ?? config.locales[0];
  return freeze(await found.compute({ content, config, locale }));
}

export const partOf = (value: unknown, { key }: DerivedQuery): unknown =>
  key === undefined ? value : (value as ReadonlyMap<string, unknown>).get(key);

/** Refuses what JSON cannot see into, because a change inside it would leave pages stale. */
export function fingerprintDerived(value: unknown, { derived }: DerivedQuery): string {
  // The text of a whole file need not be escaped and copied first.
  if (typeof value === "string") return `text ${hashOf(value)}`;
  const json = JSON.stringify([value], (_key, part: unknown) => {
    if (part instanceof Map || part instanceof Set) return { entries: [...part] };
    if (part === undefined || (typeof part === "number" && !Number.isFinite(part))) return { special: String(part) };
    if (Object(part) !== part || Array.isArray(part)) return part;
    if ([Object.prototype, null].includes(Object.getPrototypeOf(part))) return part;
    throw new Error(`The derived value "${derived}" must be plain data: objects, arrays, Maps, Sets and values.`);
  });
  return hashOf(json);
}
