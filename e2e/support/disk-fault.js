// Loaded with --import, it makes a fault happen at an exact step of a command, where a timer would be a matter of luck.
// DISK_FAULT is JSON: at the `nth` call of the fs function `call` on a path that matches `path`, raise `signal`.
// Without a signal, that call and all later ones fail as on a full disk.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { call, path, nth = 1, signal } = JSON.parse(process.env.DISK_FAULT);
const original = fs[call];
let calls = 0;

fs[call] = (file, ...rest) => {
  if (new RegExp(path).test(file) && ++calls >= nth) {
    fs.writeSync(2, "disk-fault\n");
    if (!signal) return original("/dev/full", ...rest);
    if (calls === nth) process.kill(process.pid, signal);
  }
  return original(file, ...rest);
};
syncBuiltinESMExports();
