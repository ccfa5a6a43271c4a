import type { z } from "zod";
import type { Problem } from "../errors.ts";
import { type Fields, fieldsOf, type Models, own } from "../models/models.ts";
import type { StoredDocument } from "../snapshots/stored-faults.ts";
import type { ApiDocument } from "../source/api.ts";
import { findWarnings } from "./warnings.ts";
import { findLostValues } from "./lost-values.ts";
import { documentSchemas, type SchemaOf } from "./model-schemas.ts";
import { NO_RULES, type Rules } from "./rules.ts";
import { safeParse } from "./safe-parse.ts";
import type { ContentDocument, Data, Slice } from "./values.ts";
import { type Path, walk } from "./walk.ts";
import { type Finding, locate, toProblem, wrongKind } from "./wording.ts";

export interface Reading {
  /** Null when the type is unknown. Values that are at fault read as empty. */
  document: ContentDocument | null;
  problems: Problem[];
}

export type DocumentReader = (raw: ApiDocument) => Reading;

/** A document that was validated against the models. That takes none of a site's code. */
export interface ModelCheck {
  reference: Pick<ApiDocument, "id" | "type" | "uid" | "lang">;
  document: ContentDocument | null;
  wrong: Finding[];
  warnings: Finding[];
  /** The values that were emptied for being wrong. */
  emptied: Path[];
}

/** Normalises and validates one document at a time. Links to documents are left for the caller to resolve. */
export function createReader(models: Models, rules = NO_RULES, schemaOf = documentSchemas(models)): DocumentReader {
  const check = createModelCheck(models, schemaOf);
  return (raw) => finishReading(models, rules, check(raw));
}

/**
 * For a document that is known to have no problems. The search for warnings is skipped, as it changes only what it
 * warns of. The site's rules still run, because one may change its input.
 */
export function createSoundReader(models: Models, rules: Rules, schemaOf: SchemaOf): DocumentReader {
  return (raw) => {
    const type = own(models.types, raw.type);
    const document = type ? parseAroundFaults(schemaOf(type), raw).document : null;
    return finishReading(models, rules, { reference: raw, document, wrong: [], warnings: [], emptied: [] });
  };
}

export function createModelCheck(models: Models, schemaOf: SchemaOf): (raw: StoredDocument) => ModelCheck {
  return (raw) => {
    const type = own(models.types, raw.type);
    const reference = { id: raw.id, type: raw.type, uid: raw.uid, lang: raw.lang };
    if (!type) return { reference, document: null, wrong: [], warnings: [], emptied: [] };
    const fields = fieldsOf(type);
    const { document, faults } = parseAroundFaults(schemaOf(type), raw);
    // Two faults inside one value are one to an editor.
    const places = new Map(
      faults.map((path) => locate(models, document, path)).map((place) => [place.visible.join(), place]),
    );
    const wrong = Array.from(places.values(), ({ field, visible }): Finding => ({
      severity: "error",
      code: "wrong-value",
      path: visible,
      complaint: wrongKind(field),
    }));
    for (const { code, field, complaint } of raw.faults ?? [])
      wrong.push({ severity: "error", code, path: field ? [field] : [], complaint });
    const warnings = [...findWarnings(models, fields, document.data), ...findLostValues(models, fields, raw.data)];
    return { reference, document, wrong, warnings, emptied: [...faults, ...wrong.map(({ path }) => path)] };
  };
}

/** Applies the site's own rules, and words every finding for an editor. */
export function finishReading(models: Models, rules: Rules, check: ModelCheck): Reading {
  const { reference, document, wrong, warnings, emptied } = check;
  const type = own(models.types, reference.type);
  if (!type || !document) {
    const message = `“${reference.uid ?? reference.id}” is of a type that this site does not have (${reference.type}), so it is left out. Ask a developer to add the type.`;
    const problem: Problem = { severity: "warning", code: "unknown-type", documentId: reference.id, path: "", message };
    return { document: null, problems: [problem] };
  }
  const fields = fieldsOf(type);
  // A value that was emptied for being wrong is not also reported as missing.
  const atFault = new Set(emptied.flatMap(withHolders));
  const isBlank = wrong.some(({ code }) => code === "document-too-large");
  const broken = isBlank
    ? []
    : applyRules(models, rules, fields, document).filter(({ path }) => !atFault.has(path.join()));
  for (const { path } of [...wrong, ...broken].filter(({ severity }) => severity === "error"))
    omitSliceAt(fields, document.data, path);
  const problems = [...wrong, ...broken, ...warnings].map((finding) => toProblem(models, document, finding));
  return { document, problems };
}

/** A path and every path that leads to it, each joined into a key. */
const withHolders = (path: Path): string[] => ["", ...path.map((_, index) => path.slice(0, index + 1).join())];

/** Empties each value at fault and tries again, so that one fault hides neither the others nor the rest of a draft. */
function parseAroundFaults(
  schema: z.ZodType<ContentDocument>,
  raw: ApiDocument,
): { document: ContentDocument; faults: Path[] } {
  const first = safeParse(schema, raw);
  if (first.success) return { document: first.data, faults: [] };
  const copy: Data = structuredClone(raw);
  let result = safeParse(schema, copy);
  while (!result.success) {
    // All are found before any is emptied, or two faults in one value would empty its holder too.
    const places = result.error.issues.map(({ path }) => lastPresent(copy, path as Path));
    for (const [holder, step] of places) holder[step] = undefined;
    result = safeParse(schema, copy);
  }
  const faults = first.error.issues.map(({ path }) => (path[0] === "data" ? path.slice(1) : path) as Path);
  return { document: result.data, faults };
}

/** The holder and key of the value at `path`. Where a value's absence is the fault, of the value that lacks it. */
function lastPresent(root: Data, path: Path): [Data, string | number] {
  let place: [Data, string | number] = [root, path[0] ?? ""];
  for (const step of path.slice(1)) {
    const value = place[0][place[1]] as Data | undefined;
    if (value?.[step] === undefined) break;
    place = [value, step];
  }
  return place;
}

function applyRules(models: Models, rules: Rules, fields: Fields, { type, data }: ContentDocument): Finding[] {
  const findings: Finding[] = [];
  function apply(schema: z.ZodType | undefined, value: Data, prefix: () => Path): void {
    for (const issue of (schema && safeParse(schema, value).error?.issues) ?? []) {
      const { severity = "error", code = "rule" } = (issue.code === "custom" && issue.params) || {};
      findings.push({ severity, code, path: [...prefix(), ...(issue.path as Path)], complaint: issue.message });
    }
  }
  apply(own(rules.types, type), data, () => []);
  const zones = Object.entries(data).filter(([key]) => isZone(fields, key));
  walk(models, fields, Object.fromEntries(zones), {
    slice(slice, path) {
      if (!slice.omitted) apply(own(rules.slices, slice.type), slice.primary, () => [...path(), "primary"]);
    },
  });
  return findings;
}

const isZone = (fields: Fields, key: string): boolean => ["Slices", "Choice"].includes(own(fields, key)?.type ?? "");

function omitSliceAt(fields: Fields, data: Data, [key, index]: Path): void {
  const slice = isZone(fields, String(key)) && typeof index === "number" && (data[String(key)] as Slice[])[index];
  if (slice) slice.omitted = "invalid";
}
