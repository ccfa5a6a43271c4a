import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { z } from "zod";
import { hashOf } from "../files.ts";
import { type Asset, asset, type Journal } from "./journal.ts";
import type { Step } from "./step.ts";
import type { WriteApi } from "./write-api.ts";

const assetPage = z.object({
  items: z.array(asset.extend({ notes: z.string().nullish() })),
  cursor: z.string().nullish(),
});

/** The hash in an asset's notes finds it again when the answer to its upload was lost. */
const notesFor = (hash: string): string => `Fictional sample content (${hash})`;

export async function planAssetPush(
  api: WriteApi,
  journal: Journal,
  publicDirectory: string,
  paths: string[],
): Promise<{ steps: Step[]; assetAt(path: string): Asset | undefined }> {
  const read = (path: string): Buffer<ArrayBuffer> => readFileSync(join(publicDirectory, path));
  const hashes = new Map(paths.map((path) => [path, hashOf(read(path))]));
  const unsent = new Map(
    [...hashes].filter(([, hash]) => !journal.assets.has(hash)).map(([path, hash]) => [hash, path]),
  );
  const library = unsent.size > 0 ? await assetsByNotes(api) : undefined;

  async function upload(path: string, hash: string): Promise<void> {
    const body = new FormData();
    body.set("file", new File([read(path)], basename(path), { type: getMimeType(path) }));
    body.set("notes", notesFor(hash));
    const call = { purpose: `upload ${path}`, method: "POST", body, creates: true, reply: asset } as const;
    journal.assets.set(hash, await api.call("asset-api", "/assets", call));
    journal.save();
  }

  const steps: Step[] = [];
  for (const [hash, path] of unsent) {
    const found = library?.get(notesFor(hash));
    if (found) journal.assets.set(hash, found);
    else steps.push({ action: "upload", subject: `site/public${path}`, run: () => upload(path, hash) });
  }
  return { steps, assetAt: (path) => journal.assets.get(hashes.get(path) ?? "") };
}

async function assetsByNotes(api: WriteApi): Promise<Map<string, Asset>> {
  const assets = new Map<string, Asset>();
  const seen = new Set<string>();
  for (let query = ""; !seen.has(query);) {
    seen.add(query);
    const call = { purpose: "list the media library", reply: assetPage };
    const { items, cursor } = await api.call("asset-api", `/assets?limit=500${query}`, call);
    for (const { id, url, notes } of items) if (notes) assets.set(notes, { id, url });
    if (cursor && items.length > 0) query = `&cursor=${encodeURIComponent(cursor)}`;
  }
  return assets;
}
