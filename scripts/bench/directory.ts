import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { NO_FILTERS } from "../../site/providers/finder/filters.ts";
import { parseQuery } from "../../site/providers/finder/query.ts";
import { findProviders, findSubject } from "../../site/providers/finder/search.ts";
import { ROOT } from "../support/commands.ts";
import { asCsv, fictionalRows, inhabited, seeded } from "../support/fictional-providers.ts";
import { type Sample, type Timed, timeSite } from "./time-site.ts";

export interface DirectoryFigures {
  /** With no cache at all. It reads the table, and writes the search index. */
  clean: Sample;
  /** One for each run, after one phone number has changed: reading the table again, and then the build. */
  snapshots: Sample[];
  edits: Sample[];
  /** The most that any of those builds rendered. */
  pagesRendered: number;
  pages: number;
  files: number;
  /** For the heaviest of `SEARCHES`, before compression. */
  downloadedKB: number;
}

const RAREST = { language: "Korean", specialty: "Hearing aid specialist", stepFree: true, newPatients: true };
const SEARCHES = ["10001", "New York, NY"].flatMap((typed) =>
  [NO_FILTERS, RAREST].map((filters) => ({ typed, filters })),
);

/** One location in fifty is in Manhattan, four times its share of the people. The rest are in any ZIP code. */
function network(size: number): Record<string, string>[] {
  const random = seeded(size);
  const manhattan = inhabited.filter(({ zip }) => /^10[0-2]/.test(zip));
  const places = Array.from({ length: size }, (_, index) => (index % 50 === 0 ? manhattan : inhabited));
  return fictionalRows(
    places.flatMap((among) => among[Math.floor(random() * among.length)] ?? []),
    random,
  );
}

/** Runs the finder's own search on the export, and adds up the files that it opens. */
async function searchKB(directory: string, { typed, filters }: (typeof SEARCHES)[number]): Promise<number> {
  const opened = new Map<string, number>();
  async function read<T>(path: string): Promise<T> {
    const bytes = readFileSync(join(directory, path));
    opened.set(path, bytes.length);
    return JSON.parse(bytes.toString());
  }
  const query = parseQuery(typed);
  const subject = query.kind !== "refused" && (await findSubject(query, typed, read));
  assert(subject);
  const { matches, nearest } = await findProviders({ subject, filters, radius: 25, limit: 6 }, read);
  assert(matches.length > 0 || nearest);
  return [...opened.values()].reduce((sum, bytes) => sum + bytes) / 1000;
}

/** Times whole `site` processes on the sample site, in both of its languages, with a table of this size. */
export async function measureDirectory(
  kit: string,
  folder: string,
  size: number,
  runs: number,
): Promise<DirectoryFigures> {
  const cwd = join(folder, `directory-${size}`);
  const dist = join(cwd, "dist");
  mkdirSync(cwd);
  cpSync(join(ROOT, "site"), join(cwd, "site"), { recursive: true });
  for (const name of ["node_modules", "bin"]) symlinkSync(join(ROOT, name), join(cwd, name));
  const rows = network(size);

  const save = (): void => writeFileSync(join(cwd, "site/tables/provider.csv"), asCsv(rows));

  async function site(args: string): Promise<Timed> {
    const sample = await timeSite(kit, cwd, args);
    console.error(`directory ${size}: ${args}: ${sample.seconds.toFixed(2)} s, ${sample.peakMB.toFixed(0)} MB`);
    return sample;
  }

  save();
  const clean = await site("build");
  assert(clean.rendered === clean.total && clean.total > size);
  const files = glob.sync("**", { cwd: dist }).length;

  // From here on as an article's edit is timed: from a stored snapshot, and without the search index.
  const rebuild = "build --snapshot latest --no-search";
  await site(rebuild);
  const [snapshots, edits]: [Sample[], Timed[]] = [[], []];
  for (let run = 0; run < runs; run++) {
    // In Manhattan, so that it is on a city's page of a hundred.
    const phone = `(212) 555-0${100 + run}`;
    rows[run * 50] = { ...rows[run * 50], phone };
    save();
    snapshots.push(await site("snapshot"));
    edits.push(await site(rebuild));
    const cityPages = glob.sync("provider-directory/new-york/new-york{,/*}.html", { cwd: dist, absolute: true });
    assert(cityPages.some((file) => readFileSync(file, "utf8").includes(phone)));
  }
  return {
    clean,
    snapshots,
    edits,
    pagesRendered: Math.max(...edits.map(({ rendered }) => rendered)),
    pages: clean.total,
    files,
    downloadedKB: Math.max(...(await Promise.all(SEARCHES.map((search) => searchKB(dist, search))))),
  };
}
