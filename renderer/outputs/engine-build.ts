import type { Problem } from "../../content-cache/errors.ts";
import type { Store } from "../../content-cache/snapshots/store.ts";
import type { Bundle } from "../bundle/bundle.ts";
import type { Catalog } from "../content/catalog.ts";
import type { Build, Output } from "../definition/output.ts";
import type { Site } from "../definition/site.ts";

export type HostTarget = "static" | "netlify" | "vercel" | "cloudflare";

export interface HostOptions {
  target: HostTarget;
  /** The compiled code that fits the preview function to that host. */
  adapter: string;
}

/** The engine's own output steps see more of a build than is promised to sites. */
export interface EngineBuild extends Build {
  site: Site;
  bundle: Bundle;
  store: Store;
  catalog: Catalog;
  publicDirectory: string;
  publicFiles: string[];
  host: HostOptions;
  /** In bytes. */
  sizeOf(file: string): number;
  /** For what a step had to leave out. */
  warn(problems: Problem[]): void;
}

export type EngineOutput = Output<EngineBuild>;
