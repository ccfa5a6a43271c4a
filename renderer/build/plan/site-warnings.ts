import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import { own } from "../../../content-cache/models/models.ts";
import { contentFor, type QueryRunner } from "../../content/content.ts";
import type { Site } from "../../definition/site.ts";
import { runSiteCode } from "../../definition/site-code.ts";

export const MISSING_DOCUMENT = "missing-document";

/** What the site itself asks of its content as a whole: its `required` documents, and its `warnings` in each locale. */
export async function siteWarnings(site: Site, runner: QueryRunner): Promise<Problem[]> {
  const { config, definition, models } = site;
  const missing = (definition.required ?? []).map(async (type): Promise<Problem[]> => {
    if ((await runner.count({ type, lang: config.locales[0].id })) > 0) return [];
    const label = own(models.types, type)?.label ?? type;
    const message = `“${label}” is not published, and the site's pages need it. Publish it.`;
    return [generalWarning(MISSING_DOCUMENT, message, type)];
  });
  const written = config.locales.map(async (locale): Promise<Problem[]> => {
    const context = { content: contentFor(site, runner, locale.id), config, locale };
    const warnings = (await runSiteCode("The site's warnings", () => definition.warnings?.(context))) ?? [];
    return warnings.map(({ documentId, message }) => ({
      severity: "warning",
      code: "rule",
      documentId,
      path: "",
      message,
    }));
  });
  return (await Promise.all([...missing, ...written])).flat();
}
