// Writes site/tables/provider.csv, the same each time. Run: npx tsx scripts/sample-providers.ts
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { parse } from "yaml";
import { boxAround, milesTo } from "../site/providers/geography.ts";
import { asCsv, fictionalRows, inhabited, seeded } from "./support/fictional-providers.ts";
import type { ZipCode } from "./support/us-towns.ts";

const SITE = join(import.meta.dirname, "..", "site");
const LOCATIONS = 300;
/** The finder's first distance. */
const MILES = 25;

const around = (center: Pick<ZipCode, "latitude" | "longitude">): ZipCode[] =>
  inhabited.filter(
    (code) =>
      Math.abs(code.latitude - center.latitude) < 0.4 &&
      Math.abs(code.longitude - center.longitude) < 1 &&
      milesTo(code, boxAround([center])) < MILES - 0.5,
  );

const inPrismic = glob.sync("sample/provider/*.yaml", { cwd: SITE, absolute: true });
const served = new Set(inPrismic.flatMap((path) => around(parse(readFileSync(path, "utf8")).location)));
const candidates = inhabited.map((code) => ({ code, reach: around(code) }));

/** The ZIP code that brings the most others into range. */
function choose(among: typeof candidates): ZipCode {
  for (const one of among) one.reach = one.reach.filter((code) => !served.has(code));
  const best = among.reduce((a, b) => (b.reach.length > a.reach.length ? b : a));
  for (const code of best.reach) served.add(code);
  return best.code;
}

// Every state has one. The rest go where they serve the most ZIP codes.
const states = [...new Set(inhabited.map(({ state }) => state))].filter((state) => state !== "DC");
const places = states.map((state) => choose(candidates.filter(({ code }) => code.state === state)));
while (places.length < LOCATIONS) places.push(choose(candidates));
places.sort((a, b) => Number(a.zip) - Number(b.zip));

writeFileSync(join(SITE, "tables", "provider.csv"), asCsv(fictionalRows(places, seeded(2026))));
console.log(
  `${Math.round((served.size / inhabited.length) * 100)}% of ZIP codes have a provider within ${MILES} miles.`,
);
