import { compare } from "../../../content-cache/compare.ts";
import type { Problem } from "../../../content-cache/errors.ts";
import { checkLinks } from "./check-links.ts";
import { pageFile } from "../../definition/pattern.ts";
import type { Job } from "../job.ts";
import { pathTest } from "../plan/site-plan.ts";
import type { Survey } from "../plan/survey.ts";

interface Pages {
  has(file: string): boolean;
  read(file: string): Promise<Uint8Array | undefined>;
}

/** What a build found that had the very same addresses, and the documents that were edited since. */
export interface EarlierCheck {
  deadLinks: Problem[];
  edited: ReadonlySet<string>;
}

export async function findDeadLinks(
  { site }: Job,
  { catalog, queries, publicFiles, plan }: Survey,
  pages: Pages,
  earlier?: EarlierCheck,
): Promise<Problem[]> {
  const isLive = pathTest(pages.has, publicFiles);
  const redirected = new Set(plan.redirects.map(({ from }) => from));
  // An anchor can come or go with any page that is rendered.
  const doubtful = [...catalog.values()].filter(
    ({ id, addresses }) => !earlier || earlier.edited.has(id) || addresses.some((address) => address.includes("#")),
  );
  const found = await checkLinks(site, doubtful, queries, {
    has: (path) => isLive(path) || redirected.has(path),
    async html(path) {
      const bytes = await pages.read(pageFile(path));
      return bytes && new TextDecoder().decode(bytes);
    },
  });
  const checked = new Set<string | null>(doubtful.map(({ id }) => id));
  const standing = earlier?.deadLinks.filter(({ documentId }) => !checked.has(documentId)) ?? [];
  return [...standing, ...found].sort((a, b) => compare(a.documentId ?? "", b.documentId ?? ""));
}
