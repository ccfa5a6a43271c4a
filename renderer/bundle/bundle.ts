import type { Problem } from "../../content-cache/errors.ts";
import type { Frame } from "../page/html.ts";

/** The addresses of the browser's part of a bundle. */
export interface BundleAssets {
  frame: Frame;
  islandUrls: Record<string, string>;
}

/** What bundling made. Paths are relative to the bundle's folder, so a cache can move between machines. */
export interface BundleManifest extends BundleAssets {
  /** The files under `client/`, which are exported as they are. */
  assets: string[];
  /** The hash of every file, to notice a damaged cache. */
  files: Record<string, string>;
  /** A hash of the server module. Styles are no part of it. */
  serverKey: string;
  /** Ways in which the site's code reads something that a build cannot track, such as "site/feed.ts imports node:fs". */
  untracked: string[];
  /** Warnings of code that works only in Next.js. */
  nextHabits: Problem[];
  /** The names of the message sections that the code uses. */
  sections: string[];
}

export interface Bundle extends BundleManifest {
  directory: string;
  /** The preview function is there once this resolves. Pages need not wait for it. */
  finished: Promise<void>;
}

/** Exports the site, and how to render one of its pages. */
export const SERVER_MODULE = "server/site.mjs";
/** The server module imports zod from here. See `loadServer`. */
export const ZOD_MODULE = "./zod.mjs";
/** The preview function: one file that imports nothing. */
export const PREVIEW_FUNCTION = "functions/preview.mjs";
