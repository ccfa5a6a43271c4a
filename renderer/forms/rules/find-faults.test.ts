import { expect, test } from "vitest";
import { findFieldFaults } from "./find-faults.ts";

const other = { type: "radio", name: "how", label: "How", options: ["Email", "Post"] };

function faultsOf(properties) {
  const field = { type: "text", name: "answer", label: "Answer", ...properties };
  return findFieldFaults(field, [other, field]).map(({ property, complaint }) => `${property} ${complaint}`);
}

test.each([
  [{ validation: "requried" }, "validation cannot be used. Unknown validation rule requried"],
  [{ validation: "min:five" }, "validation has min:five."],
  [{ validation: "between:1,5,size" }, "validation has between:1,5,size."],
  [{ validation: "before:soon" }, "which is no date"],
  [{ validation: "matches:/(/" }, "cannot be read"],
  [{ validation: "matches:/abc" }, "without its closing slash"],
  [{ validation: "matches:/^(a+)+$/" }, "could take too long"],
  [{ validation: "matches:/^((?:a|ab)c?)*$/" }, "could take too long"],
  [{ validation: "matches:/^.*.*.*.*x/" }, "could take too long"],
  [{ validation: "confirm" }, "“answer_confirm” is none"],
  [{ validation: "requiredIf:how,Fax" }, "no option of how"],
  [{ validation: "complete" }, "needs a mask"],
  [{ type: "file", validation: "mime:text/html" }, "no type of file"],
  [{ masks: ["##!"] }, 'ends in a lone "!"'],
  [{ masks: ["---"] }, "no place to type in"],
  [{ name: "First name" }, "name must start with a letter"],
  [{ name: "constructor" }, "name is reserved"],
  [{ name: "how" }, "name is taken"],
  [{ type: "select" }, "options is empty"],
  [{ type: "consent" }, "help is empty"],
  [{ type: "consent", help: "Call me.", validation: "accepted" }, "consent is always optional"],
  [{ type: "slider", minimum: 5, limit: 5 }, "limit must be more"],
  [{ type: "group", fields: [other], minimum: 3, limit: 2 }, "limit must be a whole number from 1 to 20"],
  [{ type: "group", fields: [] }, "no field belongs to it"],
])("%j is refused", (properties, complaint) => {
  expect(faultsOf(properties)).toEqual([expect.stringContaining(complaint)]);
});

test.each([
  String.raw`matches:/^\d{5}(-\d{4})?$/`,
  String.raw`matches:/^[A-Z+*]+(ab)+(c|d)?$/i`,
  "bail | required | between:1,10,value",
  "requiredIf:how,Email|confirm:how",
])("%s is sound", (validation) => {
  expect(faultsOf({ validation })).toEqual([]);
});
