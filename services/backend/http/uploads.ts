import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import pLimit from "p-limit";

/** A body up to this size stays in memory and waits for nobody. */
const SMALL_BYTES = 250_000;
const MOST_SPOOLED_BYTES = 2_000_000_000;
const COLLECT_FROM_BYTES = 2_000_000;

export type Received = Buffer<ArrayBuffer> | "too large" | "busy";

/**
 * An upload leaves about ten copies of itself, outside the heap that V8 watches closely. Left alone, those of several
 * uploads pile up. Node offers a collection only behind a flag.
 */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
}

/** Has no name once it is open, so nobody else can read it and it is gone with the process. */
async function privateFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `site-upload-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}

/**
 * Parsing and storing an upload takes several times its size in memory. So a large one goes to a temporary file, at
 * whatever speed it comes, and is then handled when no other is.
 */
export function createUploadQueue(
  mostBytes: number,
): (request: Request, handle: (body: Received) => Promise<void>) => Promise<void> {
  const inTurn = pLimit(1);
  let spooled = 0;

  return async (request, handle) => {
    const held: Uint8Array[] = [];
    let file: FileHandle | undefined;
    let size = 0;
    try {
      for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
        size += chunk.length;
        spooled += chunk.length;
        if (size > mostBytes) return await handle("too large");
        held.push(chunk);
        if (size <= SMALL_BYTES) continue;
        if (spooled > MOST_SPOOLED_BYTES) return await handle("busy");
        file ??= await privateFile();
        for (const waiting of held.splice(0)) await file.appendFile(waiting);
      }
      const source = file;
      if (!source) return await handle(Buffer.concat(held));
      await inTurn(async () => {
        if (size >= COLLECT_FROM_BYTES) collectGarbage();
        const { buffer } = await source.read(Buffer.allocUnsafeSlow(size), 0, size, 0);
        await handle(buffer);
      });
    } finally {
      spooled -= size;
      await file?.close();
    }
  };
}
