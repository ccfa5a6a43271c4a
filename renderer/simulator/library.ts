import type { Config } from "../definition/config/config.ts";
import type { Site } from "../definition/site.ts";

/** An entry of `examples.yaml`: a slice as the API would send it, or the reason why it is none. */
export type Example = { name: string } & ({ slice: unknown } | { fault: string });

/** By slice id. */
export type Examples = Record<string, Example[]>;

export interface Library {
  site: Site;
  examples: Examples;
}

// The simulator's routes are part of the site that they show, so they cannot import it. Its config leads back to it.
const libraries = new WeakMap<Config, Library>();

export function registerLibrary(site: Site, examples: Examples): void {
  libraries.set(site.config, { site, examples });
}

export const libraryOf = (config: Config): Library | undefined => libraries.get(config);
