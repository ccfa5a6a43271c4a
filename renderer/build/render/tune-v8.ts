import { setFlagsFromString } from "node:v8";

/** In documents. Above this, memory and the best code count for more than a quick start. */
const HUGE = 20_000;

/** Sets how V8 runs all threads. Call it once code is loaded: a changed flag makes V8 reject its cache of compiled code. */
export function tuneV8(documents: number): void {
  // A thread's room for new objects would grow to 128 MB. Touching so much new memory slows a rebuild by a tenth.
  setFlagsFromString("--min-semi-space-size=8 --semi-space-growth-factor=1");
  // The first documents are kept for a while, from which V8 would conclude that all are. This saves 8% of the time.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // V8's compiler competes with the pool's threads for the cores, so it is given less to do.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  // A heap may otherwise grow fourfold between collections.
  if (documents > HUGE) setFlagsFromString("--heap-growing-percent=40");
  // Node 24 also has Maglev, a quicker compiler. In a build of a few seconds, TurboFan costs 4% more than it saves.
  else if (parseInt(process.versions.node) >= 24) setFlagsFromString("--no-turbofan");
}
