// How provider.csv or provider.xlsx is read. This runs when a snapshot is taken, and is not part of the site's bundle.
import { readFileSync } from "node:fs";
import type { TableRules } from "hearing-site";
import { languagesOf } from "../providers/languages.ts";
import { isIssuable, npiComplaint } from "../providers/npi.ts";
import { formatPhone } from "../providers/phone.ts";
import { codeOf, STATES } from "../providers/states.ts";
import { itemsOf, wordsOf } from "../providers/words.ts";
import { locateZip, parseZip, type ZipFile, zipFilePath } from "../providers/zip.ts";

const plain = (text: string): string => wordsOf(text).join("");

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

const zipFiles = new Map<string, ZipFile>();

function centerOf(zip: string): string | undefined {
  const path = zipFilePath(zip);
  const file = zipFiles.get(path) ?? JSON.parse(readFileSync(new URL(`../public${path}`, import.meta.url), "utf8"));
  zipFiles.set(path, file);
  const center = locateZip(zip, file)?.center;
  return center && `${center.latitude}, ${center.longitude}`;
}

/** No state or territory lies between 64° west and 144° east. */
function isAbroad(location: string): boolean {
  const longitude = Number(/[-−]?\d+(?=([.,]\d+)?°?$)/.exec(location)?.[0].replace("−", "-"));
  return longitude > -64 && longitude < 144;
}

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
  isSample: ({ npi }) => Boolean(npi) && !isIssuable(String(npi)),
  tidy(typed, refuse) {
    const blanked = Object.fromEntries(OPTIONAL.filter((id) => NO_ANSWER.test(typed[id] ?? "")).map((id) => [id, ""]));
    const cells = { ...typed, ...blanked };
    const { specialty = "", location = "", phone = "", tty = "", languages = "", services = "" } = cells;
    const npi = asDigits(cells.npi ?? "");
    const complaint = npi && npiComplaint(npi);
    if (complaint) refuse("npi", complaint);
    if (!specialty) refuse("specialty", "is empty. Write Audiologist or Hearing aid specialist.");

    const state = STATE_NAMES.get(plain(cells.state ?? "")) ?? cells.state ?? "";
    const zip = tidyZip(unformatted(cells.zip ?? ""), state);
    if (cells.zip && !zip)
      refuse("zip", `is “${cells.zip}”, which is not a ZIP code. Write five digits, such as 02108.`);

    // Some exports write zeros for a place that they do not know.
    const isPlaced = /[^\s0.,;]/.test(location);
    const center = !isPlaced && zip ? centerOf(zip) : undefined;
    if (zip && !isPlaced && !center)
      refuse("zip", `is “${zip}”, which no place has. Correct it, or give the latitude and longitude.`);
    if (isPlaced && isAbroad(location))
      refuse("location", `is “${location}”, outside the United States. Give the longitude with its minus sign.`);

    return {
      ...blanked,
      npi,
      state,
      zip: zip ?? cells.zip ?? "",
      specialty: SPECIALTIES.get(plain(specialty)) ?? specialty,
      ...(!isPlaced && { location: center ?? "", approximate: "Yes" }),
      phone: tidyPhone(phone),
      tty: tidyPhone(tty),
      languages: languages && languagesOf(languages).join(", "),
      services: itemsOf(services).join(", "),
    };
  },
} satisfies TableRules;
