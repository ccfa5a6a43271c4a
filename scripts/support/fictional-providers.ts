import Papa from "papaparse";
import { checkDigitOf } from "../../site/providers/npi.ts";
import { STATES } from "../../site/providers/states.ts";
import { centers, type ZipCode, zipCodes } from "./us-towns.ts";

const list = (text: string): string[] => text.split("|");
const TREES = list(
  "Alder|Aspen|Birch|Cedar|Chestnut|Cypress|Elm|Fir|Hawthorn|Hazel|Hickory|Juniper|Larch|Laurel|Linden|Maple|Myrtle|Poplar|Rowan|Sorrel|Spruce|Sumac|Tupelo|Willow",
);
const ENDINGS = list("bank|brook|combe|croft|dale|fold|gate|haven|holt|hurst|mead|mere|stead|thorpe|wick|wold");
const KINDS = list("Audiology|Hearing|Hearing Care|Hearing Center|Hearing Associates|Ear Clinic");
const STREETS = list("Example Avenue|Sample Street|Fictional Road|Placeholder Lane|Specimen Drive");
const HOURS = list(
  "Weekdays, 9 a.m. to 5 p.m.|Weekdays, 8 a.m. to 6 p.m.|Monday to Thursday, 9 a.m. to 4 p.m.|Tuesday to Saturday, 10 a.m. to 6 p.m.",
);
/** Each with the share of locations that has it. */
const LANGUAGES = {
  English: 1,
  Spanish: 0.35,
  "American Sign Language": 0.12,
  Mandarin: 0.04,
  Vietnamese: 0.03,
  Korean: 0.02,
};
const SERVICES = {
  "Hearing tests": 1,
  "Hearing aid fittings": 1,
  "Hearing aid repairs": 0.7,
  "Tinnitus care": 0.3,
  "Home visits": 0.15,
};

/** The ZIP codes that people live in. */
export const inhabited: ZipCode[] = zipCodes.filter(({ zip, state }) => centers[zip] && STATES[state]);

/** Numbers from 0 to 1 that are the same for the same seed (Park and Miller's generator). */
export function seeded(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** A made-up location in each of these ZIP codes, as a row of the provider table. */
export function fictionalRows(places: ZipCode[], random: () => number): Record<string, string>[] {
  const one = (items: string[]): string => items[Math.floor(random() * items.length)] ?? "";
  const some = (shares: Record<string, number>): string =>
    Object.entries(shares)
      .flatMap(([name, share]) => (random() < share ? name : []))
      .join(", ");
  const yes = (share: number): string => (random() < share ? "Yes" : "No");
  const between = (low: number, high: number): number => low + Math.floor(random() * (high - low + 1));

  return places.map(({ zip, city, state, latitude, longitude }, index) => {
    // No NPI that was issued starts with 9.
    const nine = `999${String(index + 1).padStart(6, "0")}`;
    const name = `${one(TREES)}${one(ENDINGS)} ${one(KINDS)}`;
    const isMapped = random() < 0.85;
    const near = (degrees: number): string => (isMapped ? (degrees + (random() - 0.5) / 100).toFixed(4) : "");
    return {
      npi: nine + checkDigitOf(nine),
      name,
      specialty: /Audiology|Clinic/.test(name) || random() < 0.5 ? "Audiologist" : "Hearing aid specialist",
      street: `${between(1, 990)} ${one(STREETS)}`,
      city,
      state,
      zip,
      // In every area code, 555-0100 to 555-0199 are kept for fiction.
      phone: `(${one(list("202|312|415|512|617|702"))}) 555-0${between(100, 199)}`,
      email: random() < 0.7 ? `desk${index + 1}@example.com` : "",
      hours: one(HOURS),
      languages: some(LANGUAGES),
      services: some(SERVICES),
      step_free: yes(0.75),
      accepting_new_patients: yes(0.85),
      telehealth: yes(0.4),
      last_verified: `2026-11-${between(10, 30)}`,
      latitude: near(latitude),
      longitude: near(longitude),
    };
  });
}

export function asCsv(rows: Record<string, string>[]): string {
  const title = "A fictional provider directory. Every NPI starts with 9 and no real one does.";
  return `${title}\n${Papa.unparse(rows, { newline: "\n" })}\n`;
}
