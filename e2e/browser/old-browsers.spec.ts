import { readFileSync } from "node:fs";
import { join } from "node:path";
import glob from "fast-glob";
import { expect, test } from "../support/browser-test.ts";
import { newerThanOldest } from "../support/newer-apis.ts";

const EXPORT = process.env.SAMPLE_SITE_EXPORT;

/** React calls this inside `try`, and only for a <ViewTransition>. */
const GUARDED = [".startViewTransition()"];

test("no script of the site needs anything that the oldest browsers lack", () => {
  const scripts = glob.sync("**/*.js", { cwd: EXPORT }).map((file) => readFileSync(join(EXPORT, file), "utf8"));
  expect(scripts.length).toBeGreaterThan(10);
  expect(newerThanOldest(scripts).filter((fault) => !GUARDED.includes(fault))).toEqual([]);
});

test("the check finds newer calls and syntax, and passes guarded or old ones", () => {
  for (const code of [
    "list.toSorted()",
    "list.at(-1)",
    "Object.hasOwn(a, b)",
    "structuredClone(a)",
    "crypto.randomUUID()",
    "AbortSignal.timeout(1)",
    "form.requestSubmit()",
    "dialog.showModal()",
    "/(?<=a)b/",
    "RegExp(`(?<!a)b`)",
    "class A { static {} }",
  ])
    expect(newerThanOldest([code]), code).not.toEqual([]);
  expect(newerThanOldest(["menu.hidePopover?.(); list.flatMap(f).sort(); a ??= text.replaceAll(b, c)"])).toEqual([]);
});
