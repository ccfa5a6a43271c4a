import type { OnProgress } from "./http.ts";

export interface RequestOptions {
  signal?: AbortSignal;
  /** False keeps a background request off the progress bar. */
  progress?: boolean;
}

/** Tells the shell's progress bar about a piece of work, however many round trips it takes. */
export async function showProgress<T>(options: RequestOptions, work: (report: OnProgress) => Promise<T>): Promise<T> {
  function tell(phase: "start" | "progress" | "end" | "fail", sizes?: { loaded: number; total: number }): void {
    if (options.progress === false) return;
    globalThis.window?.dispatchEvent(new CustomEvent("site:request", { detail: { phase, ...sizes } }));
  }
  tell("start");
  try {
    const value = await work((loaded, total) => tell("progress", { loaded, total }));
    tell("end");
    return value;
  } catch (error) {
    tell(options.signal?.aborted ? "end" : "fail");
    throw error;
  }
}
