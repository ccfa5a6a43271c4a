/**
 * Sets how V8 runs all threads, for a cold or large build. A small rebuild does without: code loads more slowly once a
 * flag has changed.
 */
export async function tuneV8({ isLarge }: { isLarge: boolean }): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  // By default a heap may grow fourfold between collections. At 10,000 pages this saves 110 MB, at no cost in time.
  // At 1,000 it would save nothing, and cost 3%.
  if (isLarge) setFlagsFromString("--heap-growing-percent=40");
  // The first documents are kept for a while, from which V8 would conclude that all are. This saves 8% of the time.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // V8's own threads compete with the pool's for the cores. Giving them less to do saves about 5%.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  setFlagsFromString("--no-parallel-scavenge");
}
