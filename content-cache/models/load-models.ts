import { existsSync } from "node:fs";
import { join } from "node:path";
import { DynamicCustomTypeModelSchema, SharedSliceModelSchema } from "@prismicio/types-internal/zod4";
import glob from "fast-glob";
import type { z } from "zod";
import { SiteError } from "../errors.ts";
import { readJson } from "../files.ts";
import type { Models } from "./models.ts";

interface Decoder<T> {
  safeParse(
    value: unknown,
    options: { jitless: true },
  ): { success: true; data: T } | { success: false; error: { issues: z.core.$ZodIssue[] } };
}

/** Reads `customtypes/<id>/index.json` and `slices/<Name>/model.json`. */
export function loadModels(directory: string): Models {
  if (!existsSync(join(directory, "customtypes"))) {
    throw new SiteError("usage", "no-models", `${directory} holds no customtypes folder.`, {
      hint: "Name a folder with customtypes/<id>/index.json and slices/<Name>/model.json.",
    });
  }
  return {
    types: loadAll(directory, "customtypes/*/index.json", DynamicCustomTypeModelSchema),
    slices: loadAll(directory, "slices/**/model.json", SharedSliceModelSchema),
  };
}

function loadAll<T extends { id: string }>(directory: string, pattern: string, decoder: Decoder<T>): Record<string, T> {
  const models = new Map<string, T>();
  const files = new Map<string, string>();
  for (const name of glob.sync(pattern, { cwd: directory }).sort()) {
    const path = join(directory, name);
    const result = decoder.safeParse(readJson(path), { jitless: true });
    if (!result.success) {
      const places = result.error.issues.map((issue) => `${issue.path.join(".") || "the file"} (${issue.message})`);
      throw new SiteError("usage", "bad-model", `${path} is not a Prismic model: check ${places.join(", ")}.`, {
        hint: "Correct it, or fetch it again with `site prismic pull`.",
      });
    }
    const { id } = result.data;
    if (files.has(id)) {
      throw new SiteError("usage", "bad-model", `${files.get(id)} and ${path} both have the id "${id}".`, {
        hint: "Give one of them another id.",
      });
    }
    files.set(id, path);
    models.set(id, result.data);
  }
  return Object.fromEntries(models);
}
