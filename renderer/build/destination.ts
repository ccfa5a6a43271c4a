import type { HostOptions } from "../outputs/engine-build.ts";
import type { Survey } from "./plan/survey.ts";

/** Where a build goes. */
export interface Destination extends HostOptions {
  directory: string;
  /** When the snapshot was chosen. A build never replaces the export of one that chose later. */
  chosenAt?: Date | undefined;
  /** The names of the site's output steps to leave out. */
  skipOutputs?: string[] | undefined;
  /** For whatever else must be written for the build to count. If it throws, the export stays as it was. */
  beforeCommit?(standIns: Survey["standIns"]): void;
}
