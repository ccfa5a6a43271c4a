import type { Glossary } from "../glossary.ts";
import { STATES } from "../states.ts";
import { wordsOf } from "../words.ts";
import { parseZip } from "../zip.ts";

interface Town {
  words: string[];
  state: string;
}

export type Query =
  | { kind: "zip"; zip: string }
  /** With `town`, the words may be a city and state. They may always be a name. */
  | { kind: "words"; words: string[]; town?: Town }
  | { kind: "refused"; reason: "empty" | "badZip" | "onlyState" };

const COUNTRY = /[\s,]+(u\.?s\.?a?\.?|united states|ee\.? ?uu\.?|estados unidos)$/i;
/** At the end, or just before a state's code. Five digits further forward are a house number. */
const ZIP_IN_TEXT = /(?:^|\D)(\d{5})(?:\s*\p{Pd}?\s*\d{4})?(?:\W+[a-z]{2})?\W*$/iu;
/** What people call a city in English or Spanish and the postal service does not, without spaces. Some also name a state. */
const NICKNAMES: [spelling: RegExp, town: string, state: string][] = [
  [/^(newyork(city)?|nyc?|(ciudadde)?nuevayork)(nuevayork)?$/, "new york", "NY"],
  [/^(the|el)bronx$/, "bronx", "NY"],
  [/^la$/, "los angeles", "CA"],
  [/^(sf|sanfran)$/, "san francisco", "CA"],
  [/^dc$/, "washington", "DC"],
  [/^(philly|filadelfia)$/, "philadelphia", "PA"],
  [/^vegas$/, "las vegas", "NV"],
  [/^(nola|nuev[ao]orleans)$/, "new orleans", "LA"],
  [/^(okc|ciudaddeoklahoma)$/, "oklahoma city", "OK"],
  [/^(slc|(ciudaddel?)?lagosalado)$/, "salt lake city", "UT"],
  [/^mineapolis$/, "minneapolis", "MN"],
  [/^cayohueso$/, "key west", "FL"],
  [/^sanagustin$/, "st augustine", "FL"],
];
/** As letters were addressed before the two-letter codes. */
const OLDER_ABBREVIATIONS = new Map(
  // prettier-ignore
  Object.entries({
    ala: "AL", ariz: "AZ", ark: "AR", calif: "CA", colo: "CO", conn: "CT", del: "DE", fla: "FL", ill: "IL", ind: "IN",
    kan: "KS", mass: "MA", mich: "MI", minn: "MN", miss: "MS", mont: "MT", neb: "NE", nev: "NV", okla: "OK", ore: "OR",
    penn: "PA", tenn: "TN", tex: "TX", wash: "WA", wva: "WV", wis: "WI", wyo: "WY",
  }),
);

/** The state that the words end with, by its code or its name in either language, and the words before it. */
function splitState(words: string[], glossary: Glossary): Town | undefined {
  // The longest first, so that West Virginia is not read as Virginia.
  for (let start = Math.max(words.length - 4, 0); start < words.length; start++) {
    const end = words.slice(start).join("");
    const spellings = (code: string, name: string): string[] => [code, name, glossary[name] ?? name];
    // Alone, "Mass" is more likely the start of a name.
    const [state = start > 0 ? OLDER_ABBREVIATIONS.get(end) : undefined] =
      Object.entries(STATES).find(([code, name]) =>
        spellings(code, name).some((one) => wordsOf(one).join("") === end),
      ) ?? [];
    if (state) return { words: words.slice(0, start), state };
  }
  return undefined;
}

function nicknamed(words: string[], state?: string): Town | undefined {
  const found = NICKNAMES.find(([spelling, , its]) => spelling.test(words.join("")) && (state ?? its) === its);
  return found && { words: found[1].split(" "), state: found[2] };
}

/** What someone typed into the finder's one field. A ZIP code wins, as in "New York, NY 10001". */
export function parseQuery(typed: string, glossary: Glossary = {}): Query {
  const text = typed.normalize("NFKC").trim().slice(0, 200).replace(COUNTRY, "");
  const zip = parseZip(text) ?? ZIP_IN_TEXT.exec(text)?.[1];
  if (zip) return { kind: "zip", zip };
  const words = wordsOf(text);
  if (words.length === 0) return { kind: "refused", reason: "empty" };
  if (!/\p{L}/u.test(text)) return { kind: "refused", reason: "badZip" };
  // Alone, these may as well mean Louisiana, or all of New York.
  if (/^(la|ny)$/.test(words.join(" "))) return { kind: "refused", reason: "onlyState" };
  const typedTown = splitState(words, glossary);
  const town = nicknamed(words) ?? (typedTown && (nicknamed(typedTown.words, typedTown.state) ?? typedTown));
  return town?.words.length === 0 ? { kind: "refused", reason: "onlyState" } : { kind: "words", words, town };
}
