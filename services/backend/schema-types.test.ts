import { readFileSync } from "node:fs";
import { buildSchema, getNamedType, isEnumType, isInputObjectType, isListType, isNonNullType } from "graphql";
import { format } from "prettier";
import { expect, test } from "vitest";

const schema = buildSchema(readFileSync(new URL("schema.graphql", import.meta.url), "utf8"));
const SCALARS = { ID: "string", String: "string", DateTime: "string", Int: "number", Boolean: "boolean" };
/** With all that they refer to. Forms declare their own input, since they work with any backend. */
const ROOTS = "SubmissionPage SubmissionFilter Order Form Overview AuditPage Staff OneTimeCodeSecret Session";

function typeText(type, nullable = true) {
  if (isNonNullType(type)) return typeText(type.ofType, false);
  const text = isListType(type) ? `${typeText(type.ofType)}[]` : (SCALARS[type.name] ?? type.name);
  return nullable ? `${text} | null` : text;
}

function declarations() {
  const types = new Set(ROOTS.split(" ").map((name) => schema.getType(name)));
  const texts = [];
  for (const type of types) {
    if (isEnumType(type)) {
      texts.push(
        `export type ${type.name} = ${type
          .getValues()
          .map(({ name }) => `"${name}"`)
          .join(" | ")};`,
      );
      continue;
    }
    const fields = Object.values(type.getFields()).filter(({ deprecationReason }) => !deprecationReason);
    for (const field of fields) if (!SCALARS[getNamedType(field.type).name]) types.add(getNamedType(field.type));
    const lines = fields.map(({ name, type: own }) =>
      isInputObjectType(type) ? `${name}?: ${typeText(own)} | undefined;` : `${name}: ${typeText(own)};`,
    );
    texts.push(`export interface ${type.name} {\n${lines.join("\n")}\n}`);
  }
  return texts;
}

test("the types of the inbox and the backend are those of the schema", async () => {
  const heading = "// Written from the backend's schema.graphql by `npx vitest run schema-types -u`. Do not edit.";
  const source = await format([heading, ...declarations()].join("\n\n"), { parser: "typescript", printWidth: 120 });
  await expect(source).toMatchFileSnapshot("../../renderer/staff/schema-types.ts");
});
