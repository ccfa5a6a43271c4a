import { expect, test } from "vitest";
import { portedProject } from "../support/ported-project.ts";

test("slices written for Next.js build, and a rebuild renders what changed", async () => {
  const { build, read, write, css } = portedProject();
  write("site/slices/shared/index.tsx", "export const GAP = 4;");
  expect(await build()).toMatchObject({ ok: true, problems: [] });
  const page = read("dist/one.html");
  expect(page).toContain('<section title="banner 2 of 3 on one"><a href="/two" class="px-7">Next</a></section>');
  const [, name] = /<blockquote class="(\S+)"><p>A <strong>fictional/.exec(page);
  expect(css()).toContain(`.${name}{color:#010203}`);
  expect(css()).toContain(".px-7{");
  expect(css()).not.toContain(".uppercase");
  expect(read("dist/slice-simulator/banner.html")).toContain('<a href="/two" class="px-7">An example</a>');

  write("site/sample/page/two.yaml", "uid: second\nslices: []");
  const { pages } = await build();
  expect(read("dist/one.html")).toContain('<a href="/second"');
  expect(pages.reused).toBeGreaterThan(0);
});
