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

/** Names one value: pages of another locale have their own, unless it is shared. */
export const nameOf = ({ derived, lang }: DerivedQuery): string => `${lang} ${derived}`;

/** Runs the site's own function. Pages share the result, so it is frozen. */
export async function computeDerived(site: Site, { derived, lang }: DerivedQuery, content: Content): Promise<unknown> {
  const { config, definition } = site;
  const [found, twin] = definition.derived?.filter(({ name }) => name === derived) ?? [];
  if (!found) throw new Error(`The derived value "${derived}" is not listed in defineSite({ derived }).`);
  if (twin) throw new Error(`Two derived values are named "${derived}". Rename one.`);
  const locale = config.locales.find(({ id }) => id === lang) ?? config.locales[0];
  return freeze(await found.compute({ content, config, locale }));
}

export const partOf = (value: unknown, { key }: Pick<DerivedQuery, "key">): unknown =>
  key === undefined ? value : (value as ReadonlyMap<string, unknown>).get(key);

/** A description that is longer than this is replaced by its hash. */
const LONGEST = 200;
/** A fingerprint up to this length takes hardly more room than its hash would. */
const LONGEST_FINGERPRINT = 40;
/** Values are frozen, and one object is often part of many. */
const hashes = new WeakMap<object, string>();

/** Equal for equal data. Refuses what it cannot see into, because a change inside that would leave pages stale. */
export function fingerprintDerived(value: unknown, { derived }: Pick<DerivedQuery, "derived">): string {
  const text = describe(value, derived);
  return text.length > LONGEST_FINGERPRINT ? hashOf(text) : text;
}

function describe(part: unknown, derived: string): string {
  if (typeof part === "string") return `${part.length}"${part}`;
  if (part === null || (typeof part !== "object" && typeof part !== "function")) return String(part);
  const known = hashes.get(part);
  if (known) return known;
  const text = describeObject(part, derived);
  if (text.length <= LONGEST) return text;
  const hash = `#${hashOf(text)}`;
  hashes.set(part, hash);
  return hash;
}

function describeObject(part: object, derived: string): string {
  if ("toJSON" in part && typeof part.toJSON === "function") return `as${describe(part.toJSON(), derived)}`;
  if (Array.isArray(part)) {
    let text = "[";
    for (const item of part) text += `${describe(item, derived)},`;
    return `${text}]`;
  }
  if (isPlainObject(part)) {
    let text = "{";
    for (const key in part) text += `${key.length}"${key}${describe(part[key], derived)},`;
    return `${text}}`;
  }
  if (part instanceof Map || part instanceof Set) return part.constructor.name + describeObject([...part], derived);
  throw new Error(`The derived value "${derived}" must be plain data: objects, arrays, Maps, Sets and values.`);
}

function isPlainObject(value: object): value is Record<string, unknown> {
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
