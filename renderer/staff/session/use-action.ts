import { createContext, useContext, useEffect, useRef, useState } from "react";
import { operation } from "./backend.ts";
import { refresh, useSession } from "./session.ts";

export interface Action {
  /** Of the last attempt. */
  error?: unknown;
  isBusy?: boolean;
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
  const [state, setState] = useState<{ error?: unknown; isBusy?: boolean; topic?: unknown }>({});
  const onLateFailure = useContext(LateFailureContext);
  const last = useRef<Promise<unknown>>(undefined);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  /** Each waits for the one before, or on a slow line an earlier press could undo a later one. */
  function attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    const place = location.href;
    setState({ isBusy: true, topic });
    const done: Promise<T | undefined> = Promise.resolve(last.current)
      .then(work)
      .then(
        (result) => {
          if (last.current === done) setState((now) => (now.error ? now : {}));
          return result;
        },
        (error: unknown) => {
          session.onError(error);
          if (isShown.current) setState({ error, topic });
          else onLateFailure({ error, place });
          return undefined;
        },
      );
    return (last.current = done);
  }

  return {
    ...(state.topic === topic && state),
    // Also after a failure: it may be only the reply that was lost.
    mutate: <T>(query: string, variables?: object) =>
      attempt(() => session.client.mutate<T>(operation(query, variables))).finally(() => refresh(session)),
    download: (path, name, json) =>
      void attempt(() => session.client.download(path, { json }).then((file) => saveFile(file, name))),
  };
}
