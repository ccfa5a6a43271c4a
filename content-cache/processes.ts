import { systemCode } from "./errors.ts";
import { readIfPresent } from "./files.ts";

/** For telling a lock that is held from one that a killed process left behind. */
export function isRunning(pid: number): boolean {
  try {
    // In a container without an init process, a killed one can stay listed as a zombie for good.
    return process.kill(pid, 0) && !/^State:\s+Z/m.test(String(readIfPresent(`/proc/${pid}/status`)));
  } catch (error) {
    return systemCode(error) === "EPERM";
  }
}
