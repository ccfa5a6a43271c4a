import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import type { ApiDocument } from "../../content-cache/source/api.ts";
import { ROOT, withServer, withTemporaryFolder } from "./commands.ts";

interface SampleSite {
  url: string;
  /** The export. */
  directory: string;
  /** For the caller's own files. It is removed at the end. */
  folder: string;
}

/** Builds and serves the sample content as if it came from a real repository, so that its pages are indexable. */
export function withSampleSite(
  work: (site: SampleSite) => Promise<void>,
  edit = async (documents: ApiDocument[]): Promise<ApiDocument[]> => documents,
): Promise<void> {
  return withTemporaryFolder(async (folder) => {
    const documents = join(folder, "documents.json");
    writeFileSync(documents, JSON.stringify(await edit(loadSample(join(ROOT, "site"), "en-us"))));
    return withServer(ROOT, ["prismic", "serve", "--documents", documents], (endpoint) => {
      const directory = join(folder, "dist");
      const args = ["serve", "--endpoint", endpoint, "--cache", join(folder, "cache"), "--out", directory];
      return withServer(ROOT, args, (url) => work({ url, directory, folder }));
    });
  });
}
