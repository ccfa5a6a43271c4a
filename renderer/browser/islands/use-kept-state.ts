import { type Dispatch, type SetStateAction, useCallback, useContext, useState, useSyncExternalStore } from "react";
import { KeptValuesContext } from "./kept-values.ts";

interface Keeping {
  /** True from Back or a reload until the next change. Do not scroll or move the focus for a restored value. */
  isRestored: boolean;
  /** Erases it from every history entry, as after sending a form. What shows stays, and a later change is kept again. */
  forget(): void;
}

const noChanges = (): (() => void) => () => {};

/**
 * `useState` for a value that comes back after Back, Forward and reload. It belongs to one island in one history entry
 * of one tab, and must be JSON. Hydration renders `initial`, as the server did; the kept value follows at once.
 */
export function useKeptState<T>(name: string, initial: T): [T, Dispatch<SetStateAction<T>>, Keeping] {
  const kept = useContext(KeptValuesContext);
  const [first] = useState(() => initial);
  const subscribe = kept?.subscribe ?? noChanges;
  const current = useCallback((): T => {
    const value = kept?.get(name);
    return value === undefined ? first : (value as T);
  }, [kept, name, first]);

  const value = useSyncExternalStore(subscribe, current, () => first);
  const isRestored = useSyncExternalStore(
    subscribe,
    () => kept?.isRestored(name) ?? false,
    () => false,
  );
  const setValue = useCallback(
    (next: SetStateAction<T>): void =>
      kept?.set(name, typeof next === "function" ? (next as (last: T) => T)(current()) : next),
    [kept, name, current],
  );
  const forget = useCallback((): void => kept?.forget(name), [kept, name]);
  return [value, setValue, { isRestored, forget }];
}
