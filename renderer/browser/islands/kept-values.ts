import { createContext } from "react";

/** What one island keeps for one history entry, by name. */
export interface KeptValues {
  /** Whether the island started with any. */
  wasRestored: boolean;
  get(name: string): unknown;
  /** Whether the value is from before Back or a reload, and has not been set since. */
  isRestored(name: string): boolean;
  set(name: string, value: unknown): void;
  /** Erases a value from every history entry. It stays on the page until the visitor leaves. */
  forget(name: string): void;
  forgetAll(): void;
  subscribe(listener: () => void): () => void;
}

type Values = Record<string, unknown>;

/** Serves Back and Forward where `sessionStorage` is blocked or full. */
const inMemory = new Map<string, string>();

function read(key: string): Values {
  try {
    return JSON.parse(inMemory.get(key) ?? sessionStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

function write(key: string, values: Values): void {
  const json = JSON.stringify(values);
  inMemory.set(key, json);
  try {
    // Removed first, so that older answers do not stay behind if the store is full.
    sessionStorage.removeItem(key);
    if (json !== "{}") sessionStorage.setItem(key, json);
  } catch {
    // The copy in memory lasts until a reload.
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(sessionStorage);
  } catch {
    return [];
  }
}

const allKeys = (): string[] => [...inMemory.keys(), ...storedKeys()];

/** A page asleep in the back-forward cache misses a later page's `forget`, and would offer a sent form again. */
export function reloadIfForgottenWhileAsleep(): void {
  let held: string[] = [];
  addEventListener("pagehide", () => (held = storedKeys().filter((key) => inMemory.has(key))));
  addEventListener("pageshow", () => held.some((key) => !storedKeys().includes(key)) && location.reload());
}

/** `place` names the history entry and the island in it; `kind` is the island's file. */
export function openKeptValues(place: string, kind: string): KeptValues {
  const key = `${place}:${kind}`;
  const kept = read(key);
  // Marks the key as this page's, for `reloadIfForgottenWhileAsleep`.
  inMemory.set(key, JSON.stringify(kept));
  const shown = new Map(Object.entries(kept));
  const restored = new Set(shown.keys());
  const listeners = new Set<() => void>();
  return {
    wasRestored: restored.size > 0,
    get: (name) => shown.get(name),
    isRestored: (name) => restored.has(name),
    set(name, value) {
      shown.set(name, value);
      restored.delete(name);
      write(key, { ...read(key), [name]: value });
      for (const listener of listeners) listener();
    },
    forget(name) {
      for (const each of allKeys()) if (each.endsWith(`:${kind}`)) write(each, { ...read(each), [name]: undefined });
      // The shell has its own copies of what the fields held, in storage and in memory.
      for (const each of allKeys()) if (each.endsWith(":answers")) write(each, {});
      dispatchEvent(new Event("site:forget"));
    },
    forgetAll: () => write(key, {}),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Undefined on the server, where nothing is kept. */
export const KeptValuesContext = createContext<KeptValues | undefined>(undefined);
