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
type Recomputed = Pick<Computed, "value"> & Pick<DerivedQuery, "derived">;

/** JSON would turn a missing key into null. */
const partRow = (hash: string, value: string, key: string | undefined): DerivedRows["parts"] =>
  key === undefined ? [hash, value] : [hash, value, key];

export function noteDerived({ values, parts }: Traces, read: DerivedRead): void {
  const { id, hash, derived, lang, key, types, opens } = read;
  values.set(nameOf(read), { derived, lang, types, opens });
  parts.set(id, partRow(hash, nameOf(read), key));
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
  const computed = new Map<string, Recomputed>();
  for (const [name, saved] of values.all()) {
    if (!mayDiffer(saved)) continue;
    const { value, ...sources } = await recorder.computed(saved);
    computed.set(name, { derived: saved.derived, value });
    values.set(name, { ...saved, ...sources }); // With other content, it may have read other types.
  }

  const changed = new Map<string, string>();
  if (computed.size === 0) return changed;
  parts.all().forEach(([hash, name, key], id) => {
    const fresh = computed.get(name);
    if (!fresh) return;
    const now = hashOfPart(fresh, key);
    if (now === hash) return;
    changed.set(id, key === undefined ? fresh.derived : `${fresh.derived} "${key}"`);
    parts.set(id, partRow(now, name, key));
  });
  return changed;
}

function hashOfPart({ derived, value }: Recomputed, key: string | undefined): string {
  try {
    return fingerprintDerived(partOf(value(), { key }), { derived });
  } catch {
    return FAILED; // The pages that read it are rendered, and report the fault.
  }
}
