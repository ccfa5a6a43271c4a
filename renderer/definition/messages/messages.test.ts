import { expect, test } from "vitest";
import { defineEngineMessages, defineMessages } from "./section.ts";
import { messagesFor, wordsFor } from "./words.ts";

const languages = {
  en: {
    hello: "Hello, {name}",
    found: { 0: "Nothing found", one: "{count} page", other: "{count} pages" },
    price: "{price:USD} from {day:date}, for {who:or}",
  },
  es: {
    hello: "Hola, {name}",
    found: { 0: "No hay nada", one: "{count} página", other: "{count} páginas" },
    price: "{price:USD} desde el {day:date}, para {who:or}",
  },
} as const;
const own = defineMessages("shop", languages);
const engine = defineEngineMessages("shop", languages);
const english = { id: "en-us", lang: "en" };
const french = { id: "fr-fr", lang: "fr" };

test("plurals, numbers, money, dates and lists follow the locale's region", () => {
  const values = { price: 12500, day: "2026-03-01", who: ["uno", "otro"] };
  const t = messagesFor(own, { id: "es-us", lang: "es" });
  expect([0, 1, 12000].map((count) => t("found", { count }))).toEqual(["No hay nada", "1 página", "12,000 páginas"]);
  expect(t("price", values)).toBe("$12,500 desde el 1 de marzo de 2026, para uno u otro");
  expect(t("price", { ...values, price: 2.5 })).toMatch(/^\$2\.50 /);
  expect(messagesFor(own, { id: "es-es", lang: "es-ES" })("found", { count: 12000 })).toBe("12.000 páginas");
});

test("a value is never read as a message", () => {
  expect(messagesFor(own, english)("hello", { name: "{name} $&" })).toBe("Hello, {name} $&");
});

test("the config overrides single messages, and adds a language", () => {
  const t = messagesFor(engine, { ...english, messages: { shop: { hello: "Hi, {name}" } } });
  expect([t("hello", { name: "Al" }), t("found", { count: 1 })]).toEqual(["Hi, Al", "1 page"]);
  const shop = { hello: "Salut", found: { one: "{count} page", other: "{count} pages" }, price: "{price:USD}" };
  expect(messagesFor(engine, { ...french, messages: { shop } })("found", { count: 0 })).toBe("0 page");
});

test("the engine speaks English in a language that the site has not begun to translate", () => {
  expect(messagesFor(engine, french)("hello", { name: "Al" })).toBe("Hello, Al");
});

test.each([
  [own, french, /"shop" messages for fr-fr, "hello" is missing, "found" is missing/],
  [engine, { ...french, messages: { other: {} } }, /"hello" is missing/],
  [engine, { ...english, messages: { shop: { helo: "Hi" } } }, /"helo" is not one of them/],
  [engine, { ...english, messages: { shop: { hello: "Hi, {nombre}" } } }, /"hello" has no \{nombre\}/],
])("a missing or mistaken message is refused by name: %#", (section, locale, complaint) => {
  expect(() => wordsFor(section, locale)).toThrow(complaint);
});
