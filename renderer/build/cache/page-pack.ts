import { closeSync, fstatSync, mkdirSync, openSync, readSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { hashOf } from "../../../content-cache/files.ts";

export interface Packed {
  hash: string;
  offset: number;
  length: number;
}

const TOLERATED_WASTE = 8 * 2 ** 20;

/**
 * A copy of every rendered page, for when the cache is restored and the export is not.
 * It is one file because a file for each page would double the time spent writing.
 */
export class PagePack {
  readonly #path: string;
  readonly #file: number;
  #size: number;

  constructor(path: string, { empty }: { empty: boolean }) {
    mkdirSync(dirname(path), { recursive: true });
    if (empty) rmSync(path, { force: true });
    this.#path = path;
    this.#file = openSync(path, "a+");
    this.#size = fstatSync(this.#file).size;
  }

  add(bytes: Uint8Array, hash: string): Packed {
    writeFileSync(this.#file, bytes);
    this.#size += bytes.length;
    return { hash, offset: this.#size - bytes.length, length: bytes.length };
  }

  /** Undefined when the copy is damaged. */
  read({ hash, offset, length }: Packed): Buffer | undefined {
    const bytes = Buffer.alloc(length);
    readSync(this.#file, bytes, 0, length, offset);
    return hashOf(bytes) === hash ? bytes : undefined;
  }

  /** Drops the pages that are not in use, once they are the majority. Returns where the others are then. */
  compact(live: Packed[]): Map<Packed, Packed> {
    const moved = new Map<Packed, Packed>();
    if (this.#size <= 2 * live.reduce((sum, { length }) => sum + length, 0) + TOLERATED_WASTE) return moved;
    const smaller = new PagePack(`${this.#path}.tmp`, { empty: true });
    for (const page of live) {
      const bytes = this.read(page);
      if (bytes) moved.set(page, smaller.add(bytes, page.hash));
    }
    smaller.close();
    renameSync(smaller.#path, this.#path);
    return moved;
  }

  close(): void {
    closeSync(this.#file);
  }
}
