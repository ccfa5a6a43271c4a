// Finds words that are not Spanish, in anything that a page shows or says.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { STATES } from "../../site/providers/states.ts";
import { ROOT } from "./site-command.ts";

const MISSING_FROM_LIST = `acufeno amharico audiologo audiologos autoevaluacion bajita columbia cookies copago copagos dakota
  hampshire hawai hmong internet kb luisiana mexico muchisima oregon pensilvania samoa telesalud tinnitus web york`;

/** Every inflected form, without accents. The list lacks words of one letter, and verbs with pronouns attached. */
const SPANISH = new Set<string>([
  ...createRequire(import.meta.url)("an-array-of-spanish-words"),
  ...MISSING_FROM_LIST.split(/\s+/),
]);

/** The name, street and city of each location, from the sample's table and documents. */
function directoryNames(): string[] {
  const rows = parse(readFileSync(join(ROOT, "site/tables/provider.csv")), { columns: true, from_line: 2 });
  const documents = loadSample(join(ROOT, "site")).filter(({ type }) => type === "provider");
  return [...rows, ...documents.map(({ data }) => data)].flatMap(({ name, street, city }) => [name, street, city]);
}

const OWN_NAMES = `Wrenfield Hearing|Wrenfield|Medicare Advantage|Medicaid|Blue365|Google Maps|Google Tag Manager|Google|reCAPTCHA|Prismic|JavaScript|Atkinson Hyperlegible Next|JAMA Health Forum|Daniela|Austin|Boston|Ctrl|site build`;

/** Whole names, the longest first, so that "Hearing" passes in "Avocet Hearing" and nowhere else. */
const names = [...OWN_NAMES.split("|"), ...Object.values(STATES), ...directoryNames()]
  .sort((a, b) => b.length - a.length)
  .map((name) => name.replace(/[.()]/g, "\\$&"));
const NAMES = new RegExp(`(?<!\\p{L})(${names.join("|")})(?!\\p{L})`, "gu");
const ADDRESSES = /\S+@\S+|https?:\S+|\b[\w-]+(\.[\w-]+)*\.(gov|com|org|example)\b\S*/g;
const ACRONYMS = /(?<!\p{L})(?!ZIP\b)\p{Lu}{2,5}(?!\p{L})/gu;

function isSpanish(word: string): boolean {
  const plain = word
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0301\u0308]/g, "")
    .normalize();
  const verb = plain.replace(/l[aeo]s?$/, "");
  // Only an infinitive takes pronouns without gaining an accent.
  const isVerb = (form: string) => SPANISH.has(form) && (/[aei]r$/.test(form) || /[áéíóú]/i.test(word));
  return SPANISH.has(plain) || [verb, verb.replace(/(me|te|se|nos)$/, "")].some(isVerb);
}

/** The texts that hold a word that is neither Spanish nor a name, each after those words. */
export function notSpanish(texts: Iterable<string>): string[] {
  return [...new Set(texts)].flatMap((text) => {
    const words = [ADDRESSES, NAMES, ACRONYMS]
      .reduce((rest, skip) => rest.replace(skip, " "), text)
      .match(/\p{L}{2,}/gu);
    const foreign = words?.filter((word) => !isSpanish(word)) ?? [];
    return foreign.length > 0 ? `${foreign.join(", ")} in: ${text.trim().slice(0, 120)}` : [];
  });
}

/** Runs in the page. Text that is marked as a name, or as being in another language, is left out. */
function installCollector() {
  const SPOKEN =
    /^(aria-(label|description|valuetext|roledescription)|alt|title|label|placeholder|data-(label|not-\w+))$/;
  const DESCRIBING = 'meta:is([name=description], [property$=title], [property$=description], [property$=":alt"])';
  const parseHtml = (html: string) => new DOMParser().parseFromString(html, "text/html");

  function textsOf(node: Node): string[] {
    if (node instanceof Text) return [node.data];
    if (!(node instanceof Element)) return [...node.childNodes].flatMap(textsOf);
    if (node.matches("script, style, textarea, [translate=no], body [lang]:not([lang|=es])")) return [];
    // A browser that runs scripts holds this element's markup as text.
    if (node.localName === "noscript" && node.ownerDocument === document) return [];
    return [
      ...[...node.attributes].filter(({ name }) => SPOKEN.test(name)).map(({ value }) => value),
      ...(node.matches(DESCRIBING) ? [node.getAttribute("content")] : []),
      ...(node.hasAttribute("srcdoc") ? textsOf(parseHtml(node.getAttribute("srcdoc"))) : []),
      ...[...(node instanceof HTMLTemplateElement ? node.content : node).childNodes].flatMap(textsOf),
    ];
  }

  const reported = new Set<string>();
  function report() {
    const fresh = textsOf(document).filter((text) => !reported.has(text));
    for (const text of fresh) reported.add(text);
    if (fresh.length > 0) console.debug(`texts ${JSON.stringify(fresh)}`);
  }
  // The parser may pause in the middle of a word, so nothing is read before it ends.
  addEventListener("DOMContentLoaded", () => {
    report();
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(report).observe(document, everything);
  });
  Object.assign(window, { textsOfHtml: (html: string) => textsOf(parseHtml(html)) });
}

/** Gathers every text that the page holds from now on, however briefly. */
export async function collectTexts(page: Page): Promise<Set<string>> {
  const texts = new Set<string>();
  page.on("console", (message) => {
    if (message.text().startsWith("texts ")) for (const text of JSON.parse(message.text().slice(6))) texts.add(text);
  });
  await page.addInitScript(installCollector);
  return texts;
}
