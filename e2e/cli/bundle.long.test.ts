import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ensureBundle } from "../../renderer/bundle/ensure-bundle.ts";
import { loadConfig } from "../../renderer/definition/config/load-config.ts";
import { OFFLINE, restoreProject } from "../support/restored-project.ts";
import { copyProject, readTree, ROOT, runSite, temporaryFolder } from "../support/site-command.ts";
import { footer, openTinySite, TINY_SITE } from "../support/tiny-site.ts";

const original = copyProject(TINY_SITE);
beforeAll(() => runSite(["build"], { cwd: original }));

const restored = () => restoreProject(original);

test.each([
  ["a style", "slices/Timer/timer.css", "1, 2, 3", "9, 9, 9", "#090909"],
  ["an island", "slices/Timer/minutes.island.tsx", "minutes + 1", "minutes + 4321", "4321"],
  ["the config", "site.config.ts", "kitchen.example", "galley.example", "galley.example"],
])("after a change to %s, a warm build equals a clean one", async (_what, file, from, to, sign) => {
  const { site, edit, exported } = restored();
  await site(OFFLINE);
  edit(file, from, to);
  expect((await site([...OFFLINE, "--explain"])).json.reasons[0].reason).toBe("the code or the config changed");
  const warm = exported();
  expect(JSON.stringify(warm)).toContain(sign);
  for (const [, asset] of warm["recipes/soup.html"].matchAll(/"\/(assets\/[^"]+)"/g))
    expect(warm).toHaveProperty([asset]);
  await site([...OFFLINE, "--clean"]);
  expect(exported()).toEqual(warm);
});

test("a script is found in a folder whose name looks like a pattern", async () => {
  const { cwd, site, exported } = restored();
  mkdirSync(join(cwd, "site/a+(b)"));
  writeFileSync(join(cwd, "site/a+(b)/odd.script.ts"), 'export default () => console.log("in an odd folder");');
  expect((await site(OFFLINE)).status).toBe(0);
  expect(JSON.stringify(exported())).toContain("in an odd folder");
});

test("a fault in joining the preview function is reported, even when it comes before any page is rendered", async () => {
  const site = await openTinySite();
  await site.snapshot([footer()]);
  const functionEntry = join(temporaryFolder(), "entry.ts");
  writeFileSync(functionEntry, 'export { missing } from "virtual:site-assets";');
  const project = { root: ROOT, siteDirectory: TINY_SITE, config: loadConfig(TINY_SITE) };
  const bundle = ensureBundle(project, temporaryFolder(), { functionEntry });
  await bundle.then(({ finished }) => finished).catch(() => {});
  await expect(site.build({ bundle })).rejects.toMatchObject({ code: "bundle-failed" });
});

test("React's streaming renderer is bundled only for a site that uses it", async () => {
  const { cwd, site } = restored();
  const hasStreaming = () => readFileSync(join(cwd, "dist.host/preview.mjs")).includes(".renderToReadableStream=");
  await site(OFFLINE);
  expect(hasStreaming()).toBe(false);
  const entry = join(cwd, "site", loadConfig(join(cwd, "site")).entry);
  appendFileSync(entry, 'import { renderToReadableStream } from "react-dom/server";\nrenderToReadableStream(null);');
  expect((await site(OFFLINE)).status).toBe(0);
  expect(hasStreaming()).toBe(true);
});

test("the project's tsconfig.json has no part in the bundle", async () => {
  const { cwd, site, exported } = restored();
  const compilerOptions = { jsx: "react-jsx", jsxImportSource: "nonesuch", useDefineForClassFields: false };
  writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  expect((await site([...OFFLINE, "--clean"])).status).toBe(0);
  expect(exported()).toEqual(readTree(join(original, "dist")));
});

test("files that a stylesheet brings in from elsewhere are exported, and watched for changes", async () => {
  const { cwd, site, exported } = restored();
  writeFileSync(join(cwd, "site/extra.css"), '@import "../outside.css";\nb { background: url(./public/dot.svg); }');
  for (const color of ["#123456", "#654321"]) {
    writeFileSync(join(cwd, "outside.css"), `i { color: ${color}; }`);
    writeFileSync(join(cwd, "site/public/dot.svg"), `<svg fill="${color}"/>`);
    await site(OFFLINE);
    const files = exported();
    const css = files[Object.keys(files).find((file) => file.endsWith(".css"))];
    expect(css).toContain(color);
    expect(files[/url\(\/(assets[^)]+)\)/.exec(css)[1]]).toContain(color);
  }
});

test("a damaged bundle is made again", async () => {
  const { cwd, site, exported } = restored();
  const bundles = join(cwd, "content-cache/store/tmp/bundles");
  for (const file of Object.keys(readTree(bundles)))
    if (file.endsWith(".css")) writeFileSync(join(bundles, file), "damaged");
  await site(OFFLINE);
  expect(exported()).toEqual(readTree(join(original, "dist")));
});
