import { createContext, useContext, useEffect, useRef, useState } from "react";
import { operation } from "./backend.ts";
import { refresh, useSession } from "./session.ts";

export interface Action {
  error: unknown;
  isBusy: boolean;
  /** Resolves with undefined when it has failed. */
  mutate<T = object>(query: string, variables?: object): Promise<T | undefined>;
  /** Saves a file from below the backend's address. `json` is posted. */
  download(path: string, name: string, json?: object): void;
}

/** An action that failed after the reader had gone on to something else. `place` is the address where it began. */
export interface LateFailure {
  error: unknown;
  place: string;
}

export const LateFailureContext = createContext<(failure: LateFailure) => void>(() => {});

/** Downloads carry the token in a header, which a plain link cannot do, so they pass through memory. */
function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read it only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What one part of the inbox asks of the backend. An error lasts until the next attempt, or until `topic` changes. */
export function useAction(topic?: unknown): Action {
  const session = useSession();
  const onLateFailure = useContext(LateFailureContext);
  const [failure, setFailure] = useState<{ error: unknown; topic: unknown }>();
  const [pending, setPending] = useState(0);
  const changes = useRef<Promise<unknown>>(Promise.resolve());
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
    const place = location.href;
    setFailure(undefined);
    setPending((count) => count + 1);
    try {
      return await work;
    } catch (error) {
      session.onError(error);
      if (isShown.current) setFailure({ error, topic });
      else onLateFailure({ error, place });
      return undefined;
    } finally {
      setPending((count) => count - 1);
    }
  }

  function mutate<T>(query: string, variables?: object): Promise<T | undefined> {
    // Each waits for the one before, or on a slow line an earlier press could undo a later one.
    const done = attempt(changes.current.then(() => session.client.mutate<T>(operation(query, variables))));
    changes.current = done;
    // Also after a failure: it may be only the reply that was lost.
    return done.finally(() => refresh(session));
  }

  return {
    error: failure?.topic === topic ? failure?.error : undefined,
    isBusy: pending > 0,
    mutate,
    download: (path, name, json) =>
      void attempt(session.client.download(path, { json }).then((file) => saveFile(file, name))),
  };
}
