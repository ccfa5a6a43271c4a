import { type DerivedQuery, fingerprintDerived, nameOf, partOf } from "../../content/derived.ts";
import type { DerivedRead, Recorder, Sources } from "../../content/recorder.ts";
import type { Table } from "../cache/table.ts";

/** What pages read of derived values. A value can have a part for each of many thousand pages. */
export interface DerivedRows {
  /** By `nameOf`. */
  values: Omit<DerivedQuery, "key"> & Sources;
  /** By a read's id. */
  parts: [hash: string, value: string, key?: string];
}

type Traces = { [Name in keyof DerivedRows]: Table<DerivedRows[Name]> };

export function noteDerived({ values, parts }: Traces, read: DerivedRead): void {
  const { id, hash, derived, lang, key, types, opens } = read;
  values.set(nameOf(read), { derived, lang, types, opens });
  parts.set(id, key === undefined ? [hash, nameOf(read)] : [hash, nameOf(read), key]);
}

export function keepDerived({ values, parts }: Traces, ids: ReadonlySet<string>): void {
  parts.keepOnly(ids);
  values.keepOnly(new Set(Array.from(parts.all().values(), ([, value]) => value)));
}

/** Computes the values that `mayDiffer` picks again. Returns words for each part that has changed, by its read's id. */
export async function findChangedParts(
  { values, parts }: Traces,
  mayDiffer: (sources: Sources) => boolean,
  recorder: Recorder,
): Promise<Map<string, string>> {
  const computed = new Map<string, { derived: string; result: { value: unknown } | undefined }>();
  for (const [name, saved] of values.all()) {
    if (!mayDiffer(saved)) continue;
    const result = await recorder.computed(saved).catch(() => undefined);
    computed.set(name, { derived: saved.derived, result });
    // With other content, it may have read other types.
    if (result) values.set(name, { ...saved, types: result.types, opens: result.opens });
  }

  const changed = new Map<string, string>();
  if (computed.size === 0) return changed;
  parts.all().forEach((part, id) => {
    const [hash, name, key] = part;
    const { derived, result } = computed.get(name) ?? {};
    if (derived === undefined) return;
    const now = result ? hashOfPart(result.value, { derived, key }) : FAILED;
    if (now === hash) return;
    changed.set(id, key === undefined ? derived : `${derived} "${key}"`);
    parts.set(id, part.with(0, now) as typeof part);
  });
  return changed;
}

/** The hash of a part that throws. The pages that read it are rendered, and report the fault. */
const FAILED = "";

function hashOfPart(value: unknown, query: Omit<DerivedQuery, "lang">): string {
  try {
    return fingerprintDerived(partOf(value, query), query);
  } catch {
    return FAILED;
  }
}
