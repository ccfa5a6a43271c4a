import { useKeptState } from "hearing-site/browser";
import { useEffect, useRef, useState } from "react";
import type { Read } from "../../providers/finder/nearest.ts";
import type { Findings } from "../../providers/finder/search.ts";

const SLOW_MS = 8000;
/** For each file, so that a slow line that still delivers is not cut off. */
const TIME_LIMIT_MS = 20_000;

export type Progress = "locating" | "searching" | "slow" | "failed";

/** Gives findings, or the reason why what was typed cannot be searched for. */
export type Task = (read: Read) => Promise<Findings | string>;

interface Searching {
  findings: Findings | null;
  /** The findings came back with Back or a reload. */
  isRestored: boolean;
  /** A later search is under way or came to nothing, so the findings may not be what the form now asks for. */
  isEarlier: boolean;
  error: string;
  progress: Progress | null;
  /** Drops any search that is under way. The findings stay until there are new ones. */
  run(task: Task, options?: { addsToFindings?: boolean; first?: Progress }): void;
  retry(): void;
}

async function fetchJson(path: string): Promise<unknown> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIME_LIMIT_MS);
  try {
    const response = await fetch(path, { signal: controller.signal });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/** Runs one search at a time, and keeps its findings for Back and reload. */
export function useSearch(): Searching {
  const [findings, setFindings, { isRestored }] = useKeptState<Findings | null>("findings", null);
  const [isEarlier, setEarlier] = useKeptState("earlier", false);
  const [error, setError] = useState("");
  const [progress, setProgress] = useState<Progress | null>(null);
  // Changing a filter or asking for more needs mostly the same files again.
  const files = useRef(new Map<string, unknown>());
  const latest = useRef<{ task: Task; addsToFindings: boolean } | null>(null);

  useEffect(() => () => void (latest.current = null), []);
  useEffect(() => {
    if (progress !== "searching") return;
    const timer = setTimeout(() => setProgress((now) => (now === "searching" ? "slow" : now)), SLOW_MS);
    return () => clearTimeout(timer);
  }, [progress]);

  const run: Searching["run"] = async (task, { addsToFindings = false, first = "searching" } = {}) => {
    const attempt = (latest.current = { task, addsToFindings });
    if (!addsToFindings) setEarlier(true);
    setError("");
    setProgress(first);
    async function read<T>(path: string): Promise<T> {
      if (latest.current !== attempt) throw new Error("Another search has begun.");
      setProgress((now) => (now === "locating" ? "searching" : now));
      if (!files.current.has(path)) files.current.set(path, await fetchJson(path));
      return files.current.get(path) as T;
    }
    const outcome = await task(read).catch(() => undefined);
    if (latest.current !== attempt) return;
    setProgress(outcome === undefined ? "failed" : null);
    // The site may have been published anew, with other files.
    if (outcome === undefined) files.current.clear();
    else if (typeof outcome === "string") setError(outcome);
    else {
      setFindings(outcome);
      setEarlier(false);
    }
  };

  const retry = (): void => void (latest.current && run(latest.current.task, latest.current));
  return { findings, isRestored, isEarlier, error, progress, run, retry };
}
