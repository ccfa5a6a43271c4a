import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { portedProject, TAILWIND } from "../support/ported-project.ts";
import { readTree } from "../support/site-command.ts";

const NO_TAILWIND = { "site/styles/globals.css": "" };

test.each(Object.keys(TAILWIND))("Tailwind %s: a bundle is reused until a class is added", async (way) => {
  const { root, build, edit, write, css } = portedProject(TAILWIND[way]);
  expect(await build()).toMatchObject({ ok: true, problems: [] });
  expect(css()).toContain(".px-7{");

  write("site/sample/page/four.yaml", "slices: [{ slice: note, text: italic }]");
  expect((await build()).pages.rendered).toBe(1);
  expect(
    readdirSync(join(root, "content-cache/store"), { recursive: true }).filter((file) => file.endsWith("site.mjs")),
  ).toHaveLength(1);

  edit("site/components/Button.js", "px-7", "px-9");
  await build();
  expect(css()).toContain(".px-9{");
  // Neither the last export nor the content is searched for classes.
  expect(css()).not.toMatch(/\.(px-7|italic)\{/);
});

test("each tool's settings, and the files that they import, are part of the bundle's key", async () => {
  const { root, build, edit, write, read, css } = portedProject({
    ...NO_TAILWIND,
    "vite.config.js": 'import { WORD } from "./config/word.js"; export default { define: { WORD: `"${WORD}"` } };',
    "config/word.js": 'export const WORD = "first";',
    "postcss.config.cjs": 'module.exports = { plugins: [require("./config/paint.cjs")] };',
    "config/paint.cjs": 'module.exports = { postcssPlugin: "paint", Once: (root) => void root.append(".a{top:1px}") };',
    "site/components/Button.js": "export const Button = () => <b>{WORD}</b>;",
    "other/components/Button.js": "export const Button = () => <i>{WORD}</i>;",
  });
  await build();
  expect([read("dist/one.html"), css()]).toEqual([
    expect.stringContaining("<b>first</b>"),
    expect.stringContaining(".a{top:1px}"),
  ]);
  edit("config/word.js", "first", "second");
  await build();
  expect(read("dist/one.html")).toContain("<b>second</b>");
  edit("config/paths.json", "site", "other");
  await build();
  expect(read("dist/one.html")).toContain("<i>second</i>");
  edit("config/paint.cjs", "1px", "2px");
  await build();
  expect(css()).toContain(".a{top:2px}");

  const before = readTree(join(root, "dist"));
  write("postcss.config.cjs", 'module.exports = { plugins: { "not-installed": {} } };');
  expect((await build()).error.message).toMatch(/postcss.config.cjs could not be loaded.*not-installed/);
  expect(readTree(join(root, "dist"))).toEqual(before);
});

test("what needs Next.js or a browser is named, with what to use instead", async () => {
  const { build, write } = portedProject(NO_TAILWIND);
  const withButton = (code) => (write("site/components/Button.js", code), build());

  const font = await withButton('import { Inter } from "next/font/google"; export const Button = Inter;');
  expect(font.error.message).toMatch(/site\/components\/Button.js imports next\/font\/google.*Fontsource/);
  const previews = await withButton(
    'import { enableAutoPreviews as on } from "@prismicio/next";\nexport const Button = on;',
  );
  expect(previews.error.message).toMatch(/imports enableAutoPreviews from @prismicio\/next.*content.asPrismic/);
  const picture = await withButton(
    'import I, { getImageProps } from "next/image";\nexport const Button = getImageProps ?? I;',
  );
  expect(picture.error.message).toMatch(/imports getImageProps from next\/image.*Use the <Image>/);
  const waiting = await withButton("export const Button = async () => <b />;");
  expect(waiting.problems[0].message).toMatch(/async or lazy.*`load`/);

  const idle = await withButton('export { default as Button } from "./Likes";');
  expect(idle.problems).toMatchObject([
    {
      code: "never-hydrated",
      message: expect.stringMatching(/^site\/components\/Likes.js says "use client".*<Island/),
    },
  ]);
});

test("code that builds, and works only in Next.js, is warned of", async () => {
  const { build, write } = portedProject({ ...NO_TAILWIND, "site/components/logo.svg": "<svg/>" });
  const warningsOf = async (markup) => {
    write(
      "site/components/Button.js",
      `import React from "react";\nimport logo from "./logo.svg";\nexport const Button = () => ${markup};`,
    );
    return (await build()).problems.map(({ code, message }) => `${code} ${message}`);
  };
  expect(await warningsOf('<img src="/logo.png" alt={React.useState("")[0]} />')).toEqual([
    expect.stringMatching(/^broken-link .* uses the file \/logo.png/),
    expect.stringMatching(/^never-hydrated site\/components\/Button.js has state or an effect.*<Island/),
  ]);
  expect(await warningsOf('<p><img src={logo.src} /><style global jsx>{"p { top: 0 }"}</style></p>')).toEqual([
    expect.stringMatching(/^needs-next site\/components\/Button.js has <style jsx>.*CSS module/),
    expect.stringMatching(/^needs-next site\/components\/Button.js reads .src.*Leave out .src/),
  ]);
  expect(await warningsOf("<img src={logo} />")).toEqual([]);
});

test("an @import that Tailwind would take and Vite drops is warned of", async () => {
  const { build, write } = portedProject();
  write("site/styles/globals.css", '@import "tailwindcss";\n@theme { --color-a: red; }\n@import "../../late.css";');
  write("late.css", ".late { top: 0 }");
  expect((await build()).problems).toMatchObject([
    { code: "late-import", message: expect.stringMatching(/^site\/styles\/globals.css has an @import/) },
  ]);
});

test("a site on Next.js's Pages Router gets the same components", async () => {
  const { build, read, edit } = portedProject(NO_TAILWIND);
  edit("site/components/Button.js", '"@prismicio/next"', '"@prismicio/next/pages"');
  expect(read("site/components/Button.js")).toContain("/pages");
  expect(await build()).toMatchObject({ ok: true, problems: [] });
  expect(read("dist/one.html")).toContain('<a href="/two" class="px-7">Next</a>');
});

test("a new file that a pattern finds outside the site's code is noticed", async () => {
  const { build, read, write, css } = portedProject({
    ...TAILWIND["3"],
    "tailwind.config.js": 'module.exports = { content: ["./lib/**/*.js"] };',
    "lib/first.js": '"px-1"',
    "site/public/guides/a.txt": "A",
    "site/components/Button.js": `const guides = import.meta.glob("../public/guides/*", { query: "?raw", eager: true });
      export const Button = () => <b>{Object.keys(guides).length} guides</b>;`,
  });
  await build();
  write("site/public/guides/b.txt", "B");
  await build();
  expect(read("dist/one.html")).toMatch(/<b>2\b/);
  write("lib/second.js", '"px-2"');
  await build();
  expect(css()).toContain(".px-2{");
});
