import { messageOf, SiteError } from "../content-cache/errors.ts";
import { siteOrigin } from "./program/declare.ts";

/** Where the site can be reached. Before its DNS is changed, that is not yet the config's origin. */
export function deployedOrigin(option: string | true, configured: () => string): string {
  if (option !== true) return option;
  const variable = process.env.SITE_URL?.trim();
  if (!variable) return configured();
  try {
    return siteOrigin(variable);
  } catch (error) {
    throw new SiteError("usage", "bad-setting", "SITE_URL is not a site's address.", { hint: messageOf(error) });
  }
}
