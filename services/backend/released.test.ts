import { readFileSync } from "node:fs";
import { buildSchema, findBreakingChanges } from "graphql";
import { expect, test } from "vitest";

const schemaAt = (path) => buildSchema(readFileSync(new URL(path, import.meta.url), "utf8"));

test("the schema still serves every operation of version 0.1.0", () => {
  expect(findBreakingChanges(schemaAt("../../e2e/fixtures/schema-0.1.0.graphql"), schemaAt("schema.graphql"))).toEqual(
    [],
  );
});
