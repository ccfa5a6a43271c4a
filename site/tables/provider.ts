// How provider.csv or provider.xlsx is read. This runs when a snapshot is taken, and is not part of the site's bundle.
import { readFileSync } from "node:fs";
import type { GeoPoint, TableRules } from "hearing-site";
import { boxAround, milesTo } from "../providers/geography.ts";
import { languagesOf } from "../providers/languages.ts";
import { isIssuable, npiComplaint } from "../providers/npi.ts";
import { formatPhone } from "../providers/phone.ts";
import { remembered } from "../providers/remembered.ts";
import { codeOf, STATES } from "../providers/states.ts";
import { itemsOf, wordsOf } from "../providers/words.ts";
import { locateZip, parseZip, type ZipFile, zipFilePath } from "../providers/zip.ts";

const plain = remembered((text) => wordsOf(text).join(""));

const STATE_NAMES = new Map([
  ...Object.entries(STATES).flatMap(([code, name]) => [code, name].map((one) => [plain(one), name] as const)),
  ["washingtondc", "District of Columbia"],
  ["virginislands", "U.S. Virgin Islands"],
]);
const SPECIALTIES = new Map([
  ["audiology", "Audiologist"],
  ["aud", "Audiologist"],
  ["his", "Hearing aid specialist"],
  ["hearinginstrumentspecialist", "Hearing aid specialist"],
  ["hearingaiddispenser", "Hearing aid specialist"],
]);
const OPTIONAL =
  "location tty email hours languages services step_free accepting_new_patients telehealth last_verified".split(" ");
/** What people and databases put into a cell that they have no answer for. A place is two cells. */
const NO_ANSWER = /^((n[/.]?a|none|null|nan|unknown|tbd|\?|\p{Pd}+)\.?(; |$))+$/iu;
/** The states whose ZIP codes start with a zero, which a spreadsheet drops. Elsewhere a short code is a typing mistake. */
const LEADING_ZERO = /^(CT|MA|ME|NH|NJ|RI|VT|PR|VI) 0|^NY (005|06390)/;

function tidyZip(typed: string, state: string): string | null {
  const [, short] = /^(\d{3,4})([- ]?\d{4})?$/.exec(typed) ?? [];
  const padded = short?.padStart(5, "0");
  return parseZip(typed) ?? (padded && LEADING_ZERO.test(`${codeOf(state)} ${padded}`) ? padded : null);
}

/** A spreadsheet may show a long number with separators or decimals. */
const asDigits = (typed: string): string => typed.replace(/\.0+$|[ ,-]/g, "");
const unformatted = (typed: string): string =>
  /^(\d+|\d{1,3}(,\d{3})+)(\.0+)?$/.test(typed) ? asDigits(typed) : typed;

const tidyPhone = (typed: string): string => formatPhone(unformatted(typed)) ?? unformatted(typed);

/** A line of hours goes on after punctuation, and from days alone to their times. */
const RUNS_ON = /(?<=[,;:\p{Pd}])\n|(?<=^(?!.*closed)[^\d\n]+)\n(?=\d)/gimu;
const tidyHours = (typed: string): string => typed.replace(RUNS_ON, " ").replaceAll("\n", "; ");

const zipFile = remembered((path): ZipFile =>
  JSON.parse(readFileSync(new URL(`../public${path}`, import.meta.url), "utf8")),
);
const placeOf = (zip: string): ReturnType<typeof locateZip> => locateZip(zip, zipFile(zipFilePath(zip)));

const asCell = ({ latitude, longitude }: GeoPoint): string => `${latitude}, ${longitude}`;

/** Only in Alaska does a ZIP code reach further from its center. */
const MOST_MILES = 100;

function isFarFrom(zip: string, location: GeoPoint): boolean {
  const place = placeOf(zip);
  return Boolean(place?.isExact && milesTo(location, boxAround([place.center])) > MOST_MILES);
}

/** It is already tomorrow in Guam. */
const A_DAY = 24 * 60 * 60 * 1000;

/** No state or territory lies between 64° west and 144° east. */
function isAbroad(location: string): boolean {
  const longitude = Number(/[-−]?\d+(?=([.,]\d+)?°?$)/.exec(location)?.[0].replace("−", "-"));
  return longitude > -64 && longitude < 144;
}

const isSample = ({ npi }: Record<string, unknown>): boolean => Boolean(npi) && !isIssuable(String(npi));

export default {
  // One NPI can have several locations.
  identity: ["npi", "street", "zip"],
  columns: {
    "NPI number": "npi",
    "Practice name": "name",
    Address: "street",
    "Postal code": "zip",
    Telephone: "phone",
    "Email address": "email",
    "Languages spoken": "languages",
    "New patients": "accepting_new_patients",
    Accepting: "accepting_new_patients",
    Verified: "last_verified",
    "Wheelchair accessible": "step_free",
  },
  uid: ({ name, city, state = "" }, key) => `${name} ${city} ${codeOf(state)} ${key}`,
  isSample,
  check(data, warn) {
    const { zip, location, last_verified: day } = data as { zip?: string; location?: GeoPoint; last_verified?: string };
    if (zip && location && isFarFrom(zip, location))
      warn(
        "location",
        `is “${asCell(location)}”, over ${MOST_MILES} miles from the ZIP code “${zip}”, so searches near it will miss this provider. Correct one of them.`,
      );
    // The sample must read the same on any day.
    if (day && !isSample(data) && Date.parse(day) > Date.now() + A_DAY)
      warn("last_verified", `is “${day}”, which is in the future. Correct it.`);
  },
  tidy(typed, refuse) {
    const blanked = Object.fromEntries(OPTIONAL.filter((id) => NO_ANSWER.test(typed[id] ?? "")).map((id) => [id, ""]));
    const cells = { ...typed, ...blanked };
    const { specialty = "", location = "", phone = "", tty = "", hours = "", languages = "", services = "" } = cells;
    const npi = asDigits(cells.npi ?? "");
    const complaint = npi && npiComplaint(npi);
    if (complaint) refuse("npi", complaint);
    for (const id of ["name", "street", "city"])
      if (NO_ANSWER.test(typed[id] ?? "")) refuse(id, `is “${typed[id]}”, which visitors would see. Fill it in.`);
    if (!specialty) refuse("specialty", "is empty. Write Audiologist or Hearing aid specialist.");

    const state = STATE_NAMES.get(plain(cells.state ?? "")) ?? cells.state ?? "";
    const zip = tidyZip(unformatted(cells.zip ?? ""), state);
    if (cells.zip && !zip)
      refuse("zip", `is “${cells.zip}”, which is not a ZIP code. Write five digits, such as 02108.`);

    // Some exports write zeros for a place that they do not know.
    const isPlaced = /[^\s0.,;]/.test(location);
    const center = !isPlaced && zip ? placeOf(zip)?.center : undefined;
    if (zip && !isPlaced && !center)
      refuse("zip", `is “${zip}”, which no place has. Correct it, or give the latitude and longitude.`);
    if (isPlaced && isAbroad(location))
      refuse(
        "location",
        `is “${location}”, outside the United States. Give the latitude first, and the longitude with its minus sign.`,
      );

    return {
      ...blanked,
      npi,
      state,
      zip: zip ?? cells.zip ?? "",
      specialty: SPECIALTIES.get(plain(specialty)) ?? specialty,
      ...(!isPlaced && { location: center ? asCell(center) : "", approximate: "Yes" }),
      phone: tidyPhone(phone),
      // "No" says that the practice has no line of its own, so its page names the relay service.
      tty: /^no?$/i.test(tty) ? "" : tidyPhone(tty),
      hours: tidyHours(hours),
      languages: languages && languagesOf(languages).join(", "),
      services: itemsOf(services).join(", "),
    };
  },
} satisfies TableRules;
