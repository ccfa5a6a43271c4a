import { expect, test } from "vitest";
import { sliceUnderTest } from "../../../e2e/support/render-slice.ts";
import slice from "./index.tsx";
import { verdictOf } from "./outcome.ts";
import Questions from "./questions.island.tsx";

const { examples, render } = sliceUnderTest(slice, import.meta.dirname, { "questions.island.tsx": Questions });
const outcomes = [3, 0, 1].map((from) => ({ from, title: `from ${from}`, advice: "Advice", link: null }));
const check = { urgent: { questions: ["A", "B"], title: "today" }, questions: ["C", "D", "E", "F"], outcomes };

test.each([
  ["nn nnnn", "from 0"],
  ["nn ynnn", "from 1"],
  ["nn yynn", "from 1"],
  ["nn yyyn", "from 3"],
  ["nn yyyy", "from 3"],
  ["ny nnnn", "today"],
  ["yn yyyy", "today"],
  ["-y ----", "today"],
  ["n- nnnn", undefined],
  ["nn yyy-", undefined],
])("the answers %s give the result %s, whatever the order of the results", (letters, title) => {
  const answers = [...letters.replace(" ", "")].map((letter) => ({ y: true, n: false })[letter]);
  expect(verdictOf(check, answers)?.title).toBe(title);
});

test("content without the urgent fields gets the standard wording, and an editor's replaces it", async () => {
  const { urgent_questions: _, ...older } = { ...examples[0], urgent_title: " ", urgent_advice: "", reminder: "" };
  const standard = await render(older);
  expect(standard.errors).toEqual([]);
  expect(standard.html).toMatch(/<ol.*suddenly.*one ear.*pain.*fluid.*dizzy.*<ol.*joke.*See a doctor today/);
  const { html } = await render({ ...older, urgent_questions: [{ question: "A blow?" }], urgent_title: "Go now" });
  expect(html).toMatch(/<ol.*A blow\?.*<b>Go now/);
  expect(html).not.toContain("room spin");
});

test("a self-check needs urgent-care advice and a result for every score", () => {
  const whole = { heading: "Check", urgent: [{}], questions: [{ question: "Why?" }], results: outcomes };
  const faults = (change) => slice.rules.safeParse({ ...whole, ...change }).error?.issues.map(({ path }) => path[0]);
  expect(faults({})).toBeUndefined();
  expect(faults({ urgent: [] })).toEqual(["urgent"]);
  expect(faults({ questions: [] })).toEqual(["questions"]);
  expect(faults({ results: outcomes.filter(({ from }) => from > 0) })).toEqual(["results"]);
});
