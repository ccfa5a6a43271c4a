import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import chains from "./cases/form-chains.json";
import cases from "./cases/form-rules.json";
import { conventionsOf } from "./conventions.ts";
import { DefinitionError } from "./definition.ts";
import { findFieldFaults } from "./find-faults.ts";
import { parseRules, runChain } from "./rule-string.ts";
import { RULES, runRule } from "./rules.ts";

const subject = { ...conventionsOf({}), field: { name: "field", label: "field" }, fields: [], siblings: {} };
const run = (validation, value, rest = {}) => runChain(parseRules(validation), value, { ...subject, ...rest });

/** The specification has one message for an email address. A bound left out reads as its default, not "undefined". */
const asSpecified = (message) =>
  message
    .replace(/^“.*” is not a valid email address\.$/, "Please enter a valid email address.")
    .replace("at least undefined", "at least 1")
    .replace("equal to undefined", "equal to 10");

describe("the table of rules", () => {
  test.each(cases)("$rule $args on $value", (row) => {
    const { rule, args, name = "field", others = {}, fieldType } = row;
    const value = row.value?.files?.map(({ name, type }) => new File(["x"], name, { type })) ?? row.value;
    const measure = fieldType === "text" ? "length" : undefined;
    const message = runRule(rule, args, value, { ...subject, field: { name, label: name }, siblings: others, measure });

    if (row.better ?? row.valid) expect(message).toBeUndefined();
    else if (row.message) expect(message).toBe(asSpecified(row.message));
    else expect(message).toMatch(/^(Field|Please) /);
  });
});

describe("the table of rule strings", () => {
  test.each(chains)("$validation on $value", ({ validation, value, errors, better }) => {
    expect(run(validation, value)).toEqual((better ?? errors).map(asSpecified));
  });
});

test("a pattern keeps its bars, commas and slashes, and the rules after it still run", () => {
  const validation = String.raw`matches:/^(a|b){1,2}[/|]\/$/i,other | min:9,length`;
  expect(run(validation, "AB|/")).toEqual(["Field must be at least 9 characters long."]);
  expect(run(validation, "other")).toHaveLength(1);
  expect(run(validation, "c")).toHaveLength(2);
});

test.each(["requried", "required|emial:1", "constructor", ":5"])("%s is an unknown rule", (validation) => {
  expect(() => parseRules(validation)).toThrow(/^Unknown validation rule/);
});

test("requiredIf asks for an answer only when the other field calls for it", () => {
  const given = (how, value) => run("^requiredIf:how,Email|email", value, { siblings: { how } });
  expect(given("Email", "")).toEqual(["Field is required."]);
  expect(given(["Post", "Email"], "")).toEqual(["Field is required."]);
  expect(given("Post", "")).toEqual([]);
  expect(given("Post", "x")).toEqual(["Please enter a valid email address."]);
});

test("today is neither before nor after today", () => {
  vi.setSystemTime(new Date(2030, 5, 15, 23, 30));
  expect(["6/14/2030", "2030-06-15", "6/16/2030"].map((day) => run("before|after", day).length)).toEqual([1, 2, 1]);
  vi.useRealTimers();
});

test("a pattern is never tried on a long text", () => {
  expect(run("matches:/^a+$/", "a".repeat(250))).toEqual([]);
  expect(run("matches:/^a+$/", "a".repeat(251))).toHaveLength(1);
});

const pieces = [...Object.keys(RULES), "bail", "optional", "MM", "YYYY", "5", ..."|:,^/\\[](){}*+? \n_-é"];
const ruleStrings = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(...pieces) }),
  fc
    .tuple(fc.constantFrom(...Object.keys(RULES)), fc.string({ unit: fc.constantFrom(...pieces) }))
    .map((parts) => parts.join(":")),
);

test("the parser throws nothing but its own error", () => {
  const property = fc.property(ruleStrings, (validation) => {
    try {
      parseRules(validation);
    } catch (error) {
      expect(error).toBeInstanceOf(DefinitionError);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test("a rule string that passes the check at build time never throws on an answer", () => {
  const property = fc.property(ruleStrings, fc.string(), (validation, answer) => {
    const field = { type: "text", name: "field", label: "Field", validation };
    if (findFieldFaults(field, [field]).length === 0) expect(run(validation, answer)).toBeInstanceOf(Array);
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});
