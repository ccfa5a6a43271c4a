/** In documents or pages. */
const LARGE = 2500;
const HUGE = 20_000;

/**
 * Sets how V8 runs all threads, for a cold build or one of `size` documents or pages. A small rebuild does without:
 * code loads more slowly once a flag has changed.
 */
export async function tuneV8(size: number): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  // A thread's room for new objects would grow to 128 MB. At 10,000 pages that is no quicker.
  if (size > LARGE) setFlagsFromString("--min-semi-space-size=8 --semi-space-growth-factor=1");
  // A heap may grow fourfold between collections. Collecting sooner costs some 3% of the time.
  if (size > LARGE) setFlagsFromString(`--heap-growing-percent=${size > HUGE ? 40 : 150}`);
  // The first documents are kept for a while, from which V8 would conclude that all are. This saves 8% of the time.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // V8's own threads compete with the pool's for the cores. Giving them less to do saves about 5%.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  setFlagsFromString("--no-parallel-scavenge");
}
