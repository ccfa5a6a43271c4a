import { messagesFor } from "hearing-site";
import { expect, test } from "vitest";
import messages from "./finder.messages.ts";
import { describeDistance, describeFindings } from "./wording.ts";

const t = messagesFor(messages, { id: "en-us", lang: "en" });

test("distances are whole miles, and approximate for a provider that is placed by its ZIP code", () => {
  const distances = [0.9, 1.2, 1.6, 2400.4].map((miles) => describeDistance(t, { provider: {}, miles }));
  expect(distances).toEqual(["under 1 mile away", "1 mile away", "2 miles away", "2,400 miles away"]);
  expect(describeDistance(t, { provider: { isApproximate: true }, miles: 3 })).toBe("3 miles away (approximate)");
});

test.each([
  [0, {}, "No providers within 25 miles of 10001."],
  [0, { nearest: { miles: 140 } }, "No providers within 25 miles of 10001. The nearest is about 140 miles away."],
  [1, { subject: { origin: { name: "" } } }, "1 provider within 25 miles of you."],
  [6, { hasMore: true }, "The 6 nearest providers within 25 miles of 10001."],
  [6, { hasMore: true, subject: { typed: "Elm" } }, "The first 6 providers matching “Elm”."],
  [
    2,
    { filters: { language: "Korean", stepFree: true } },
    "2 providers within 25 miles of 10001. Filters: Korean, Step-free access.",
  ],
])("%i matches with %j", (length, rest, summary) => {
  const findings = { subject: { origin: { name: "10001" } }, radius: 25, filters: {}, matches: Array.from({ length }) };
  expect(describeFindings(t, {}, { ...findings, ...rest })).toBe(summary);
});
