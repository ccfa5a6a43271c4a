import { readFileSync } from "node:fs";
import { buildSchema, parse, validate } from "graphql";
import { expect, test } from "vitest";
import { requestQuery } from "./queries.ts";

const SCHEMA = readFileSync(new URL("../../../services/backend/schema.graphql", import.meta.url), "utf8");
const faults = (schema, query) => validate(buildSchema(schema), parse(query)).map(({ message }) => message);

test("a file's address is read from `url`, or from the field that the config names", () => {
  const renamed = SCHEMA.replace("url: String!", "location: String!");
  expect(faults(SCHEMA, requestQuery())).toEqual([]);
  expect(faults(renamed, requestQuery())).toEqual([expect.stringContaining('"url"')]);
  expect(faults(renamed, requestQuery("location"))).toEqual([]);
});
