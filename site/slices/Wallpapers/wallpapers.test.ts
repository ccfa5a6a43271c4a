import { expect, test } from "vitest";
import { sliceUnderTest } from "../../../e2e/support/render-slice.ts";
import slice from "./index.tsx";

const { examples, render } = sliceUnderTest(slice, import.meta.dirname);

test("each file is a download that names its picture and its weight", async () => {
  const links = (await render(examples[0])).html.match(/<a .*?<\/a>/g);
  expect(links).toHaveLength(3);
  for (const link of links) expect(link).toMatch(/\.png" download="".*Download Dawn: .*>\d+ kB</);
});

test("a picture needs a file", async () => {
  const wallpapers = [{ ...examples[0].wallpapers[0], downloads: [] }];
  expect((await render({ ...examples[0], wallpapers })).errors).toEqual(["wallpapers[0].downloads"]);
});

test("a picture in Prismic's media library downloads as it was uploaded", async () => {
  const downloads = [{ to: "https://images.prismic.io/repo/abc_dawn.png?auto=format,compress", text: "Phone" }];
  const { html } = await render({ ...examples[0], wallpapers: [{ ...examples[0].wallpapers[0], downloads }] });
  expect(html).toContain('href="https://images.prismic.io/repo/abc_dawn.png?dl="');
});
