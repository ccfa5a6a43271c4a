import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import glob from "fast-glob";
import { expect, test } from "../support/browser-test.ts";
import { newerThanOldest } from "../support/newer-apis.ts";

const EXPORT = process.env.SAMPLE_SITE_EXPORT;

/** React calls the first inside `try`, and only for a <ViewTransition>. The second is the GraphQL client's own. */
const HARMLESS = [".startViewTransition()", ".login()"];
/** Safari has these from 15.4, which the docs ask of staff. */
const FOR_STAFF = [".at()", ".showModal()"];

const read = (file) => readFileSync(join(EXPORT, file), "utf8");

test("no script of the site needs anything that the oldest browsers lack", () => {
  const scripts = glob.sync("**/*.js", { cwd: EXPORT });
  const openPages = glob
    .sync("**/*.html", { cwd: EXPORT })
    .map(read)
    .filter((html) => !html.includes("data-guarded"));
  const namedIn = (text) => scripts.filter((file) => text.includes(basename(file)));
  // A set's loop also visits what is added during it.
  const forVisitors = new Set(openPages.flatMap(namedIn));
  for (const file of forVisitors) for (const next of namedIn(read(file))) forVisitors.add(next);
  expect(forVisitors.size).toBeGreaterThan(10);

  const faultsIn = (files) => newerThanOldest([...files].map(read)).filter((fault) => !HARMLESS.includes(fault));
  expect(faultsIn(forVisitors)).toEqual([]);
  const others = scripts.filter((file) => !forVisitors.has(file));
  expect(faultsIn(others).filter((fault) => !FOR_STAFF.includes(fault))).toEqual([]);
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
