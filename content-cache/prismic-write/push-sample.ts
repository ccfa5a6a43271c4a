import { join } from "node:path";
import { z } from "zod";
import { generalWarning, type Problem, SiteError } from "../errors.ts";
import { loadModels } from "../models/load-models.ts";
import type { ApiDocument } from "../source/api.ts";
import type { Endpoint } from "../source/endpoint.ts";
import { readAllDocuments } from "../source/read-all.ts";
import { createSource } from "../source/source.ts";
import { loadSample } from "../sample/load-sample.ts";
import { Journal } from "./journal.ts";
import { referencesIn } from "./migration-data.ts";
import { planAssetPush } from "./push-assets.ts";
import { planDocumentPush } from "./push-documents.ts";
import type { Step } from "./step.ts";
import type { WriteApi } from "./write-api.ts";

const MAX_RELEASE_DOCUMENTS = 1000;
const languages = z.array(z.object({ id: z.string() })).catch([]);

/** The sample content, as drafts in the repository's migration release, with the files that it uses. */
export async function planSamplePush(
  api: WriteApi,
  endpoint: Endpoint,
  { siteDirectory, masterLang }: { siteDirectory: string; masterLang: string },
  warn: (problem: Problem) => void,
): Promise<Step[]> {
  const source = createSource(endpoint);
  const root = await source.root();
  const locales = languages.parse(root.languages).map(({ id }) => id);
  if (!locales.includes(masterLang)) {
    throw new SiteError("usage", "missing-locale", `The repository has no locale ${masterLang}.`, {
      hint: "Add it under Settings, Translations & locales. Nothing was changed.",
    });
  }
  const all = loadSample(siteDirectory, masterLang);
  const samples = all.filter(({ lang }) => locales.includes(lang));
  for (const lang of new Set(all.map((sample) => sample.lang))) {
    if (locales.includes(lang)) continue;
    const message = `The repository has no locale ${lang}, so the translations into it are left out. To have them, add it under Settings, Translations & locales, and push again.`;
    warn(generalWarning("missing-locale", message));
  }
  samples.sort((a, b) => locales.indexOf(a.lang) - locales.indexOf(b.lang));

  const published: ApiDocument[] = [];
  await readAllDocuments(source, root, ({ id, type, lang, uid }) => void published.push({ id, type, lang, uid }));
  const journal = new Journal(join(siteDirectory, "sample", `pushed-to-${api.repository}.json`));
  const files = new Set(samples.flatMap(({ data }) => referencesIn(data).files));
  const { steps: uploads, assetAt } = await planAssetPush(api, journal, join(siteDirectory, "public"), [...files]);
  const steps = planDocumentPush({
    api,
    journal,
    models: loadModels(siteDirectory),
    samples,
    published,
    assetAt,
    warn,
  });
  const count = steps.filter(({ action }) => action === "create").length;
  if (count > MAX_RELEASE_DOCUMENTS) {
    throw new SiteError(
      "usage",
      "too-many-documents",
      `A migration release holds ${MAX_RELEASE_DOCUMENTS} documents; this would create ${count}.`,
      {
        hint: "Move some out of site/sample, and push them once the first are published. Nothing was changed.",
      },
    );
  }
  return [...uploads, ...steps];
}
