import fc from "fast-check";
import { expect, test } from "vitest";
import { isSiteError } from "../../content-cache/errors.ts";
import { parsePattern, routePath } from "./pattern.ts";

test.each(["..", ".", "../../etc/passwd", "a/b", "a\\b", "a\0", "a b", "", "é".repeat(121)])(
  "the UID %j cannot become a path",
  (uid) => {
    expect(parsePattern("/articles/:uid").fill({ uid })).toBeNull();
  },
);

test("a parameter can have a fixed ending", () => {
  const pattern = parsePattern("/:uid-thankyou");
  expect(pattern.fill({ uid: "a-b" })).toBe("/a-b-thankyou");
  expect(["/a-b-thankyou", "/-thankyou", "/a-b"].map(pattern.match)).toEqual([{ uid: "a-b" }, null, null]);
});

test("a path that a pattern makes is one that it matches, and parsing throws only its own error", () => {
  const text = fc.string({ unit: fc.constantFrom(..."/:ab.%é-", "/:uid", "/:uid-a") });
  const property = fc.property(text, text, (source, uid) => {
    expect(routePath(source)).not.toBeUndefined();
    let pattern;
    try {
      pattern = parsePattern(source);
    } catch (error) {
      return isSiteError(error);
    }
    const params = Object.fromEntries(pattern.names.map((name) => [name, uid]));
    const path = pattern.fill(params);
    if (path !== null) expect(pattern.match(path)).toEqual(params);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
