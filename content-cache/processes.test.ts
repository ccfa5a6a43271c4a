import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { isRunning } from "./processes.ts";

test.runIf(process.platform === "linux")(
  "a killed process is not running, even while nothing has reaped it",
  async () => {
    const parent = spawn("sh", ["-c", "sleep 60 & echo $!; exec sleep 60"]);
    onTestFinished(() => parent.kill());
    const pid = Number(String(await once(parent.stdout, "data")));
    expect(isRunning(pid)).toBe(true);
    await expect.poll(() => readFileSync(`/proc/${parent.pid}/comm`, "utf8")).toBe("sleep\n");
    process.kill(pid, "SIGKILL");
    await expect.poll(() => isRunning(pid)).toBe(false);
    expect(process.kill(pid, 0)).toBe(true);
  },
);
