// `npm run bench`: times this product beside its peers, and fails if a target is missed. See docs/performance.md.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type DirectoryFigures, measureDirectory } from "./bench/directory.ts";
import { measureOwn, type Sample, type Scenarios } from "./bench/own-runs.ts";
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
    only: { type: "string" },
    runs: { type: "string", default: "3" },
  },
});
const kit = resolve(options.kit);
const numbersIn = (list: string): number[] => list.split(",").filter(Boolean).map(Number);
const sizes = options.only === "directory" ? [] : numbersIn(options.sizes);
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

const helpMs = median(Array.from({ length: 21 }, () => startUpMs([SITE_BIN, "--help"]) - startUpMs(["-e", ""])));
const own = new Map<number, Scenarios>();
const directory = new Map<number, DirectoryFigures>();
const peers = await withTemporaryFolder(async (folder) => {
  for (const size of sizes)
    own.set(size, await measureOwn(kit, folder, size, size > 10_000 ? 1 : Number(options.runs)));
  for (const size of numbersIn(options.locations))
    directory.set(size, await measureDirectory(kit, folder, size, size > 10_000 ? 1 : Number(options.runs)));
  return runPeers();
});

const ours = (size: number, scenario: keyof Scenarios, key: keyof Sample = "seconds"): number =>
  median(own.get(size)?.[scenario].map((sample) => sample[key]) ?? []);
const fastestRebuild = (size: number): number =>
  Math.min(...peers.filter((peer) => peer.size === size).map(({ editSeconds }) => editSeconds));
const astroCold = peers.find(({ peer, size }) => peer === "astro" && size === 10_000)?.coldSeconds ?? NaN;
const network = Array.from(directory, ([locations, { clean, snapshots, edits, ...counts }]) => ({
  locations,
  ...counts,
  coldSeconds: clean.seconds,
  peakMB: clean.peakMB,
  snapshotSeconds: median(snapshots.map(({ seconds }) => seconds)),
  editSeconds: median(edits.map(({ seconds }) => seconds)),
}));
const ofNetwork = (size: number, key: keyof (typeof network)[number]): number =>
  network.find(({ locations }) => locations === size)?.[key] ?? NaN;

const targets: [name: string, measured: number, limit: number][] = [
  ["10,000 clean, s", ours(10_000, "clean"), 0.4 * astroCold],
  ["10,000 edit, s", ours(10_000, "edit"), 0.15 * fastestRebuild(10_000)],
  ["1,000 edit, s", ours(1000, "edit"), 0.4 * fastestRebuild(1000)],
  ["10,000 webhook, s", ours(10_000, "webhook"), fastestRebuild(10_000)],
  ["10,000 clean, MB", ours(10_000, "clean", "peakMB"), 800],
  ["100,000 clean, s", ours(100_000, "clean"), 12 * ours(10_000, "clean")],
  ["100,000 clean, MB", ours(100_000, "clean", "peakMB"), 2000],
  ["5,000 locations, pages after an edit", ofNetwork(5000, "pagesRendered"), 10],
  ["50,000 locations, pages after an edit", ofNetwork(50_000, "pagesRendered"), 10],
  ["5,000 locations edit, s", ofNetwork(5000, "editSeconds"), 2 * ours(10_000, "edit")],
  ["50,000 locations clean, s", ofNetwork(50_000, "coldSeconds"), 12 * ofNetwork(5000, "coldSeconds")],
  ["50,000 locations clean, MB", ofNetwork(50_000, "peakMB"), 1500],
  ["5,000 locations search, kB", ofNetwork(5000, "downloadedKB"), 100],
  ["50,000 locations search, kB", ofNetwork(50_000, "downloadedKB"), 200],
  ["--help over bare Node, ms", helpMs, 80],
];
const round = (value: number): number => Number(value.toFixed(2));
const verdicts = targets.map(([target, measured, limit]) => ({
  target,
  measured: round(measured),
  limit: round(limit),
  result: !Number.isFinite(measured + limit) ? "not run" : measured <= limit ? "met" : "MISSED",
}));

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
console.table([
  ...sizes.map((size) => ({
    peer: "site",
    size,
    coldSeconds: round(ours(size, "clean")),
    editSeconds: round(ours(size, "edit")),
    peakMB: Math.round(ours(size, "clean", "peakMB")),
  })),
  ...peers.map(({ peer, version, size, coldSeconds, editSeconds, peakMB }) => ({
    peer: `${peer} ${version}`,
    size,
    coldSeconds,
    editSeconds,
    peakMB,
  })),
]);
console.table(network.map((row) => Object.fromEntries(Object.entries(row).map(([key, value]) => [key, round(value)]))));
console.table(verdicts);
process.exitCode = verdicts.some(({ result }) => result === "MISSED") ? 1 : 0;
