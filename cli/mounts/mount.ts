import type { Server } from "node:http";
import type { Project } from "../../renderer/definition/project.ts";
import type { Handler } from "../../services/handler.ts";
import type { Report } from "../report.ts";

export interface MountContext {
  project: Project;
  /** The command's options. `site dev` has no `out`. */
  options: { endpoint?: string | undefined; cache: string; out?: string };
  report: Report;
  /** For WebSocket upgrades. It is not listening yet. */
  server: Server;
  /** Answers with the site's own pages and files. */
  next: Handler;
}

/** A service in front of the site, as a host would route to it. */
export interface Mounted {
  handler: Handler;
  close(): Promise<void>;
}
