import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTable } from "../../content-cache/tables/read-table.ts";
import { temporaryFolder } from "./site-command.ts";

export const field = (type, label, config = {}) => ({ type, config: { label, ...config } });
export const model = {
  id: "shop",
  repeatable: true,
  json: {
    Main: {
      code: field("Text", "Shop number"),
      name: field("Text", "Name"),
      town: field("Text", "Town"),
      size: field("Select", "Size", { options: ["Small", "Very large"] }),
      open_late: field("Boolean", "Open late"),
      opened: field("Date", "Opening day"),
      staff: field("Number", "Staff"),
      place: field("GeoPoint", "Place"),
    },
  },
};
export const RULES = { identity: ["code", "town"], uid: ({ name }, key) => `${name} ${key}` };
export const shops = (amount, row = (n) => `${n},Shop ${n},Town ${n}`) =>
  ["code,name,town", ...Array.from({ length: amount }, (_, n) => row(n + 1))].join("\n");

export function read(content, rules = RULES, name = "shop.csv") {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, content);
  return readTable({ path, model, rules, lang: "en-us" });
}
