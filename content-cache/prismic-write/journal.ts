import { existsSync } from "node:fs";
import { z } from "zod";
import { SiteError } from "../errors.ts";
import { readJson, writeAtomically } from "../files.ts";

export const asset = z.object({ id: z.string(), url: z.string() });
export type Asset = z.infer<typeof asset>;

const sentDocument = z.object({
  /** Missing while Prismic's answer is awaited, and so also when it never came. */
  id: z.string().optional(),
  /** The sample documents that it should link to, and that had no id when it was sent. */
  unlinked: z.array(z.string()),
});

const contents = z.object({ assets: z.record(z.string(), asset), documents: z.record(z.string(), sentDocument) });

/** What has been sent to one repository. Prismic cannot be asked: no API lists the drafts of a migration. */
export class Journal {
  readonly path: string;
  /** By the hash of the file. */
  readonly assets: Map<string, Asset>;
  /** By sample id. */
  readonly documents: Map<string, z.infer<typeof sentDocument>>;

  constructor(path: string) {
    const { data } = contents.safeParse(existsSync(path) ? readJson(path) : { assets: {}, documents: {} });
    if (!data) {
      throw new SiteError("usage", "bad-journal", `${path} is not the record of a push.`, {
        hint: "Restore it. Nothing was changed.",
      });
    }
    this.path = path;
    this.assets = new Map(Object.entries(data.assets));
    this.documents = new Map(Object.entries(data.documents));
  }

  save(): void {
    const value = { assets: Object.fromEntries(this.assets), documents: Object.fromEntries(this.documents) };
    writeAtomically(this.path, `${JSON.stringify(value, null, 2)}\n`);
  }
}
