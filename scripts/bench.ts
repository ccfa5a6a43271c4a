// `npm run bench`: times this product beside its peers, and fails if a target is missed. See docs/performance.md.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type DirectoryFigures, measureDirectory } from "./bench/directory.ts";
import { measureOwn, type Scenarios } from "./bench/own-runs.ts";
import { measureSearch, type SearchFigures } from "./bench/search.ts";
import type { Sample } from "./bench/time-site.ts";
import { SITE_BIN, withTemporaryFolder } from "./support/commands.ts";

interface PeerResult {
  peer: string;
  version: string;
  size: number;
  coldSeconds: number;
  editSeconds: number;
  peakMB: number;
}

const { values: options } = parseArgs({
  options: {
    kit: { type: "string", default: "../shared/peers" },
    peers: { type: "string", default: "astro,eleventy" },
    sizes: { type: "string", default: "1000,10000,100000" },
    locations: { type: "string", default: "5000,50000" },
    "no-search": { type: "boolean" },
    runs: { type: "string", default: "3" },
  },
});
const kit = resolve(options.kit);
const numbersIn = (list: string): number[] => list.split(",").filter(Boolean).map(Number);
const sizes = numbersIn(options.sizes);
if (!existsSync(join(kit, "run.mjs")) || parseInt(process.versions.node) < 24) {
  console.error("The benchmark needs Linux, Node 24, and the peers' kit (--kit DIR, the folder with run.mjs).");
  process.exit(2);
}

function median(numbers: number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? NaN) + (sorted[sorted.length >> 1] ?? NaN)) / 2;
}

function startUpMs(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

function runPeers(): PeerResult[] {
  if (!options.peers || sizes.length === 0) return [];
  const args = [
    "--peers",
    options.peers,
    "--sizes",
    sizes.filter((size) => size <= 10_000).join(),
    "--runs",
    options.runs,
    "--scratch",
    join(tmpdir(), "site-bench-peers"),
  ];
  return JSON.parse(
    execFileSync(process.execPath, [join(kit, "run.mjs"), ...args], {
      stdio: ["ignore", "pipe", "inherit"],
    }).toString(),
  ).results;
}

const runs = Number(options.runs);
const runsAt = (size: number): number => (size > 10_000 ? 1 : runs);
const helpMs = median(Array.from({ length: 21 }, () => startUpMs([SITE_BIN, "--help"]) - startUpMs(["-e", ""])));
const own = new Map<number, Scenarios>();
const directories = new Map<number, DirectoryFigures>();
let search: SearchFigures | undefined;
const peers = await withTemporaryFolder(async (folder) => {
  for (const size of sizes) own.set(size, await measureOwn(kit, folder, size, runsAt(size)));
  const results = runPeers();
  if (!options["no-search"]) search = await measureSearch(kit, folder, 10_000, runs);
  for (const size of numbersIn(options.locations))
    directories.set(size, await measureDirectory(kit, folder, size, runsAt(size)));
  return results;
});

const of = (samples: Sample[] | undefined, key: keyof Sample = "seconds"): number =>
  median(samples?.map((sample) => sample[key]) ?? []);
const ours = (size: number, scenario: keyof Scenarios, key?: keyof Sample): number =>
  of(own.get(size)?.[scenario], key);
const peer = (name: string, size: number, key: "coldSeconds" | "editSeconds"): number =>
  peers.find((result) => result.peer === name && result.size === size)?.[key] ?? NaN;
const rebuild = peer("eleventy", 10_000, "editSeconds");
const [small, large] = [directories.get(5000), directories.get(50_000)];

const targets: [name: string, measured: number | undefined, limit: number][] = [
  ["Clean, of Eleventy's", ours(10_000, "clean") / peer("eleventy", 10_000, "coldSeconds"), 1.3],
  ["Clean at 1,000, of Eleventy's", ours(1000, "clean") / peer("eleventy", 1000, "coldSeconds"), 2.2],
  ["Clean, of Astro's", ours(10_000, "clean") / peer("astro", 10_000, "coldSeconds"), 0.4],
  ["Edit, of Eleventy's rebuild", ours(10_000, "edit") / rebuild, 0.07],
  ["Edit at 1,000, of it", ours(1000, "edit") / peer("eleventy", 1000, "editSeconds"), 0.4],
  ["Publish, of it", ours(10_000, "publish") / rebuild, 0.22],
  ["Withdraw, of it", ours(10_000, "withdraw") / rebuild, 0.22],
  ["Webhook, of it", ours(10_000, "webhook") / rebuild, 1],
  ["Clean, MB", ours(10_000, "clean", "peakMB"), 550],
  ["Clean at 100,000, of that at 10,000", ours(100_000, "clean") / ours(10_000, "clean"), 12],
  ["Clean at 100,000, MB", ours(100_000, "clean", "peakMB"), 2000],
  ["--help over bare Node, ms", helpMs, 80],
  ["Search: edit, of Eleventy's rebuild", of(search?.builds.edit) / rebuild, 0.25],
  ["Search: clean, MB", of(search?.builds.clean, "peakMB"), 800],
  ["Search: download, kB", search?.downloadedKB, 400],
  ["Search: download on the sample, kB", search?.sampleDownloadedKB, 150],
  ["5,000 locations: pages after an edit", small?.pagesRendered, 10],
  ["5,000 locations: edit, of an article's", of(small?.edits) / ours(10_000, "edit"), 2],
  ["5,000 locations: download, kB", small?.downloadedKB, 100],
  ["50,000 locations: pages after an edit", large?.pagesRendered, 10],
  ["50,000 locations: clean, of that at 5,000", (large?.clean.seconds ?? NaN) / (small?.clean.seconds ?? NaN), 12],
  ["50,000 locations: clean, MB", large?.clean.peakMB, 1500],
  ["50,000 locations: download, kB", large?.downloadedKB, 200],
];
const round = (value: number): number => Number(value.toPrecision(3));
const verdicts = targets.map(([target, measured = NaN, limit]) => ({
  target,
  measured: round(measured),
  limit,
  result: Number.isNaN(measured) ? "not run" : measured <= limit ? "met" : "MISSED",
}));

const row = (builder: string, size: number, clean: Sample[], edit: Sample[]): object => ({
  builder,
  size,
  coldSeconds: round(of(clean)),
  editSeconds: round(of(edit)),
  peakMB: Math.round(of(clean, "peakMB")),
});
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
console.table([
  ...Array.from(own, ([size, { clean, edit }]) => row("site", size, clean, edit)),
  ...(search ? [row("site, with search", 10_000, search.builds.clean, search.builds.edit)] : []),
  ...Array.from(directories, ([size, { clean, edits }]) => row("site, locations", size, [clean], edits)),
  ...peers.map(({ peer: name, version, size, coldSeconds, editSeconds, peakMB }) => ({
    builder: `${name} ${version}`,
    size,
    coldSeconds,
    editSeconds,
    peakMB,
  })),
]);
console.table(
  Array.from(directories, ([locations, { pages, files, snapshots }]) => ({
    locations,
    pages,
    files,
    snapshotSeconds: round(of(snapshots)),
  })),
);
console.table(verdicts);
process.exitCode = verdicts.some(({ result }) => result === "MISSED") ? 1 : 0;
