import type { Fields, Models } from "../models/models.ts";
import { checkAddress, isResourceAddress } from "./addresses.ts";
import type { Data } from "./values.ts";
import { type Path, walk } from "./walk.ts";
import type { Finding } from "./wording.ts";

export const quoteLink = (words: string): string =>
  words.trim() ? `has a link, “${words.trim().slice(0, 80)}”, that` : "has a link that";

/** Reports well-formed values that an editor should look at, and takes the unsafe ones out of `data`. */
export function findWarnings(models: Models, fields: Fields, data: Data): Finding[] {
  const findings: Finding[] = [];
  const warn = (code: string, path: Path, complaint: string): void =>
    void findings.push({ severity: "warning", code, path, complaint });

  function keepIfSafe(resource: { url: string }, path: () => Path): void {
    if (isResourceAddress(resource.url)) return;
    resource.url = "";
    warn("unsafe-link", path(), "does not have a web address, so it is left out. Choose it again.");
  }

  walk(models, fields, data, {
    link(link, path, words) {
      if (link.href === null) return;
      const { href, warning } = checkAddress(link.href);
      if (!warning) return;
      link.href = href;
      warn(warning.code, path(), `${quoteLink(words)} ${warning.advice}.`);
    },
    image(image, path) {
      keepIfSafe(image, path);
      if (!image.alt)
        warn("missing-alt", path(), "has an image without alt text. Describe it for people who cannot see it.");
    },
    embed: keepIfSafe,
    slice({ type, variation, omitted }, path) {
      if (omitted !== "unknown") return;
      warn(
        "unknown-slice",
        path(),
        `is of a kind that this site does not have (${type}, ${variation}), so it is left out. Remove it, or ask a developer to add it.`,
      );
    },
    field(field, parent, key, path) {
      if (field.type !== "Select" || field.config?.options?.includes(String(parent[key]))) return;
      warn(
        "unknown-option",
        path(),
        `is set to “${parent[key]}”, which is no longer an option, so it counts as empty. Choose again.`,
      );
      parent[key] = null;
    },
  });
  return findings;
}
