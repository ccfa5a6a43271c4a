import { expect, test } from "vitest";
import { sliceUnderTest } from "../../../e2e/support/render-slice.ts";
import { usedCategories } from "../../news/archive.ts";
import slice from "./index.tsx";

const { examples, render } = sliceUnderTest(slice, import.meta.dirname, {}, [usedCategories]);

test("with no articles, the newest three are left out and the archive says so", async () => {
  expect((await render(examples[0])).html).not.toContain("<section");
  expect((await render(examples[1])).html).toContain("No articles have been published yet.");
});
