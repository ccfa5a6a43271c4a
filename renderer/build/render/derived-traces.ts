import { type DerivedQuery, fingerprintDerived, nameOf, partOf } from "../../content/derived.ts";
import { type Computed, type DerivedRead, FAILED, type Recorder, type Sources } from "../../content/recorder.ts";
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
  const computed = new Map<string, Pick<Computed, "value"> & { derived: string }>();
  for (const [name, saved] of values.all()) {
    if (!mayDiffer(saved)) continue;
    const { value, ...sources } = await recorder.computed(saved);
    computed.set(name, { derived: saved.derived, value });
    values.set(name, { ...saved, ...sources }); // With other content, it may have read other types.
  }

  const changed = new Map<string, string>();
  if (computed.size === 0) return changed;
  parts.all().forEach((part, id) => {
    const [hash, name, key] = part;
    const { derived, value } = computed.get(name) ?? {};
    if (!derived || !value) return;
    const now = hashOfPart(value, { derived, key });
    if (now === hash) return;
    changed.set(id, key === undefined ? derived : `${derived} "${key}"`);
    parts.set(id, part.with(0, now) as typeof part);
  });
  return changed;
}

function hashOfPart(value: Computed["value"], query: Omit<DerivedQuery, "lang">): string {
  try {
    return fingerprintDerived(partOf(value(), query), query);
  } catch {
    return FAILED; // The pages that read it are rendered, and report the fault.
  }
}
