import type { Config } from "./config/config.ts";
import type { Content } from "./queries.ts";
import type { Redirect } from "./redirect.ts";

export interface OutputFile {
  /** Inside the export, such as `feeds/all.json`. */
  path: string;
  body: string | Uint8Array;
  /** Goes beside the export, into `dist.host/`, which visitors cannot reach. */
  private?: boolean;
}

export interface BuiltPage {
  path: string;
  /** Prismic's code of the locale. */
  lang: string;
  /** Of its HTML. */
  hash: string;
  /** False for `noindex` pages, and those with a canonical address elsewhere. */
  listed: boolean;
  lastModified: string | null;
  /** Whether it differs from the page that the export holds. */
  changed: boolean;
  html(): string;
}

/** A build whose pages are rendered, as an output step sees it. */
export interface Build {
  config: Config;
  /** In the main locale. */
  content: Content;
  /** In order of their paths. */
  pages: readonly BuiltPage[];
  /** The files that the last build rendered and this one has not. */
  removed: string[];
  redirects: Redirect[];
  /** Every file of the export so far, in no particular order. */
  readonly files: string[];
  has(file: string): boolean;
  /** The step's own folder, kept between builds and emptied when code or config changes. It may be lost at any time. */
  readonly cacheDirectory: string;
}

/** A step that adds files to the export. It runs in every build, and returns all of its files each time. */
export interface Output<B extends Build = Build> {
  name: string;
  /** Those of its files that editors may link or redirect to. */
  linkable?: string[];
  files(build: B): OutputFile[] | Promise<OutputFile[]>;
}

export const defineOutput = (output: Output): Output => output;
