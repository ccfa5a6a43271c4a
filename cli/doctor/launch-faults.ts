// What makes an export unfit to go live although it builds. `site doctor` fails on these; `site build --target` warns.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Problem } from "../../content-cache/errors.ts";
import { type HistoryEntry, SAMPLE_SOURCE } from "../../content-cache/snapshots/snapshot.ts";
import type { Table } from "../../content-cache/tables/read-table.ts";
import type { Project } from "../../renderer/definition/project.ts";
import type { HostTarget } from "../../renderer/outputs/engine-build.ts";
import { count } from "../report.ts";
import { error, warning } from "./finding.ts";

/** The names that RFC 2606 and RFC 6761 set aside, which no real site can have. */
const RESERVED_HOST = /(^|\.)(example(\.(com|net|org))?|test|invalid)\.?$/;
const OWN_MACHINE = /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;

const isOwnMachine = (address: string): boolean => OWN_MACHINE.test(new URL(address).hostname);
const isReserved = (address: string): boolean => RESERVED_HOST.test(new URL(address).hostname);

export function sampleContent(): Problem {
  const cure = "Set `repository` in site/site.config.ts, or the variable PRISMIC_ENDPOINT.";
  return error("sample-content", "repository", "The site is built from the sample content, with noindex.", cure);
}

export const sampleRows = (tables: Table[]): Problem[] =>
  tables
    .filter(({ samples }) => samples > 0)
    .map(({ file, samples }) => {
      const fault = `${file} has ${count(samples, "fictional row")}, which visitors would take for real.`;
      return warning("sample-rows", file, fault, "Replace the file with your own, or delete it.");
    });

export function originFaults({ config: { origin } }: Project): Problem[] {
  if (!isReserved(origin) && !isOwnMachine(origin)) return [];
  const fault = `The origin, ${origin}, is a placeholder, so canonical links and the sitemap lead nowhere.`;
  return [error("placeholder-origin", "origin", fault, "Set `origin` in site/site.config.ts to the site's address.")];
}

/** The backend reads each form's definition from this folder of the export. */
export function hasForms(exportDirectory: string): boolean {
  const folder = join(exportDirectory, "forms");
  return existsSync(folder) && readdirSync(folder).some((name) => name.endsWith(".json"));
}

export function backendFaults({ config: { backend } }: Project, target: HostTarget): Problem[] {
  const isDirect = !backend.url.startsWith("/");
  const [key, address] = isDirect ? ["backend.url", backend.url] : ["backend.proxyTo", backend.proxyTo];
  const cure = `Deploy the backend as docs/deploying.md says, and set \`${key}\` in site/site.config.ts to its address.`;
  if (!address) {
    const fault = `The site has forms, but on the ${target} target no backend answers ${backend.url}, so none can be sent.`;
    return [error("no-backend", key, fault, cure)];
  }
  // nginx can reach a backend on its own machine. A browser or a hosted proxy cannot.
  const isReachable = !isReserved(address) && (!isOwnMachine(address) || (!isDirect && target === "static"));
  const fault = `The site has forms, but ${isDirect ? "visitors" : target} cannot reach the backend at ${new URL(address).origin}.`;
  return isReachable ? [] : [error("no-backend", key, fault, cure)];
}

interface Export {
  project: Project;
  target: HostTarget;
  directory: string;
  entry: HistoryEntry;
}

export function launchWarnings({ project, target, directory, entry }: Export): Problem[] {
  return [
    ...(entry.source === SAMPLE_SOURCE ? [sampleContent()] : []),
    ...originFaults(project),
    ...(hasForms(directory) ? backendFaults(project, target) : []),
  ].map((problem) => ({ ...problem, severity: "warning" }));
}
