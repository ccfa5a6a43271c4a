import { hashOf, readIfPresent, writeAtomically } from "./files.ts";

const SEAL_LENGTH = 32;

export interface Sealed<T> {
  value: T;
  attachment: Buffer;
}

/** Writes a line of disposable JSON, and any further bytes, behind their own hash. */
export function writeSealed(path: string, value: unknown, attachment: Buffer[] = []): void {
  const bytes = Buffer.concat([Buffer.alloc(SEAL_LENGTH), Buffer.from(`${JSON.stringify(value)}\n`), ...attachment]);
  bytes.write(hashOf(bytes.subarray(SEAL_LENGTH)));
  writeAtomically(path, bytes);
}

/** Undefined when the file is missing or damaged: whatever it held can be worked out again. */
export function readSealed<T>(path: string): Sealed<T> | undefined {
  const bytes = readIfPresent(path);
  if (!bytes || bytes.toString("latin1", 0, SEAL_LENGTH) !== hashOf(bytes.subarray(SEAL_LENGTH))) return undefined;
  const end = bytes.indexOf("\n") + 1 || bytes.length;
  return { value: JSON.parse(bytes.toString("utf8", SEAL_LENGTH, end)), attachment: bytes.subarray(end) };
}
