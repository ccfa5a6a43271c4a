import { expect, test } from "vitest";
import { arrange } from "./definition.ts";
import { formRules } from "./routes.ts";

const TEXTS = "help validation validation_name message masks options autocomplete value group".split(" ");
const row = (name, rest = {}) => ({ ...Object.fromEntries(TEXTS.map((key) => [key, ""])), name, label: name, ...rest });
const faultsOf = (...fields) =>
  formRules.form.safeParse({ title: "Form", fields }).error?.issues.map(({ path }) => path.join("."));

test("an editor's flat list becomes fields, groups and lists", () => {
  const { top } = arrange([
    row(" zip ", { group: "offices ", masks: "##### |#####-####|" }),
    row("offices", { type: "group", minimum: 0 }),
    row("kind", { type: "radio", options: " Union  fund | Employer" }),
  ]);
  expect(JSON.parse(JSON.stringify(top))).toEqual([
    {
      type: "group",
      name: "offices",
      label: "offices",
      minimum: 0,
      fields: [{ type: "text", name: "zip", label: "zip", masks: ["#####", "#####-####"] }],
    },
    { type: "radio", name: "kind", label: "kind", options: ["Union fund", "Employer"] },
  ]);
});

test("a name may recur in a group, and each fault names its row", () => {
  const group = row("offices", { type: "group" });
  expect(faultsOf(row("zip"), group, row("zip", { group: "offices" }))).toBeUndefined();
  expect(faultsOf(row("zip"), row("zip"))).toEqual(["fields.1.name"]);
  expect(faultsOf(row("zip", { group: "nowhere" }))).toEqual(["fields.0.group"]);
  expect(faultsOf({ ...group, group: "offices" }, row("zip", { group: "offices" }))).toContain("fields.0.group");
  expect(faultsOf(row("send", { type: "button" }))).toEqual(["fields"]);
});
