import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { expect, test } from "vitest";
import { withoutWords } from "../bundle/without-words.ts";

test("a form is 15 kB gzip or less beyond React and react-hook-form, and holds no zod", async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "without-words", transform: withoutWords }],
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      rolldownOptions: {
        input: join(import.meta.dirname, "ui/form.tsx"),
        external: /^react(-dom|-hook-form)?(\/|$)/,
        preserveEntrySignatures: "allow-extension",
      },
    },
  });
  const [entry] = output;
  const eager = output.filter((chunk) => chunk === entry || entry.imports.includes(chunk.fileName));
  const modulesOf = (chunks) => chunks.flatMap(({ moduleIds }) => moduleIds).join("\n");

  expect(eager.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0)).toBeLessThanOrEqual(15_000);
  expect(modulesOf(eager)).toContain("rules.ts");
  expect(modulesOf(eager)).not.toMatch(/graphql|captcha|faux/);
  expect(modulesOf(output)).not.toContain("node_modules");
});
