// What is wrong with the address of a document's page. The build and the preview's bar both say it in these words.
import type { Problem } from "../../../content-cache/errors.ts";
import { own } from "../../../content-cache/models/models.ts";
import type { Config } from "../../definition/config/config.ts";
import { isReservedPath } from "../../definition/reserved-paths.ts";
import type { Site } from "../../definition/site.ts";

/** A document as messages name it. */
export interface Named {
  id: string;
  title: string;
}

export const nameOf = ({ title, id }: Named): string => `“${title}” (${id})`;

/** Each side is a document's name, or says which of the site's own pages or files it is. */
export function clashProblem(documentId: string | null, path: string, first: string, second: string): Problem {
  const message = `${first.replace(/^t/, "T")} and ${second} both want the address ${path}. Change a UID, or unpublish one.`;
  return { severity: "error", code: "duplicate-path", documentId, path, message };
}

/** Hosts read `index.html` as its folder's page, and Cloudflare the nearest `404.html` as the error page. */
const SPECIAL_TO_HOSTS = /\/(index|404)$|\.html?$/i;

/** Undefined when every host will serve the page at this path. */
export function hostProblem(config: Config, path: string, document: () => Named): Problem | undefined {
  const isReserved = isReservedPath(path, config);
  if (!isReserved && !SPECIAL_TO_HOSTS.test(path)) return undefined;
  const named = document();
  if (isReserved) return clashProblem(named.id, path, "the site's server", nameOf(named));
  const message = `${nameOf(named)} has the address ${path}, whose ending has a meaning of its own to web hosts, so visitors may not reach the page there. Change its UID.`;
  return { severity: "warning", code: "special-uid", documentId: named.id, path: "uid", message };
}

/** Prismic marks the types that editors create as pages. */
export const looksLikePage = ({ models }: Pick<Site, "models">, type: string): boolean =>
  own(models.types, type)?.format === "page";

export function noAddressProblem(named: Named): Problem {
  const message = `${nameOf(named)} is a page, but the site gives it no address, so visitors cannot see it. Ask a developer to add a route for it.`;
  return { severity: "warning", code: "no-address", documentId: named.id, path: "", message };
}
