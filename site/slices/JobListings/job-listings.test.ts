import { expect, test } from "vitest";
import { sliceUnderTest } from "../../../e2e/support/render-slice.ts";
import slice from "./index.tsx";

const { examples, render } = sliceUnderTest(slice, import.meta.dirname);

test("a list of jobs has no JobPosting data", async () => {
  expect((await render(examples[0])).structured).toEqual([]);
});

test.each([
  ["#form", "?position=R%26D+lead#form"],
  ["/contact?from=jobs#form", "/contact?from=jobs&position=R%26D+lead#form"],
  ["/contact?position=Lead", "/contact?position=Lead"],
  ["https://jobs.example/apply/7", "https://jobs.example/apply/7"],
])("the link %s to apply becomes %s", async (to, href) => {
  const jobs = [{ ...examples[0].jobs[0], title: "R&D lead", apply: { to, text: "Apply" } }];
  expect((await render({ ...examples[0], jobs })).html).toContain(`href="${href.replaceAll("&", "&amp;")}"`);
});

test("with no jobs, it says so", async () => {
  expect((await render(examples[1])).html).toContain("no open positions");
});
