import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { loadModels } from "../../content-cache/models/load-models.ts";
import { loadExamples } from "../../renderer/simulator/load-examples.ts";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { tinyProjectWithSimulator } from "../support/preview-project.ts";
import { ROOT, startSite } from "../support/site-command.ts";

const models = loadModels(join(ROOT, "site"));
const { examples } = loadExamples(join(ROOT, "site"), models);

/** Stands in for Prismic's editor, with Prismic's own client for the protocol. */
async function openEditor(page, siteUrl) {
  const library = join(ROOT, "node_modules/@prismicio/simulator/dist");
  await page.context().grantPermissions(["local-network-access"]);
  await page.context().route("https://demo.prismic.io/**", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/")
      return route.fulfill({
        contentType: "text/html",
        body: '<iframe allow="local-network-access" width="1200" height="600"></iframe>',
      });
    return route.fulfill({ contentType: "text/javascript", path: join(library, pathname) });
  });
  await page.goto("https://demo.prismic.io/");
  await page.evaluate(async (url) => {
    window.process = { env: {} };
    const { SimulatorClient } = await import("/index.js");
    const frame = document.querySelector("iframe");
    window.client = new SimulatorClient(frame, {
      setSliceZoneSize: ({ data }, reply) => ((window.size = data.rect), reply.success()),
    });
    const connected = window.client.connect({ sliceZoneSizeAPI: true });
    frame.src = `${url}/slice-simulator`;
    await connected;
  }, siteUrl);
  return {
    frame: page.frameLocator("iframe"),
    send: (slices) => page.evaluate((data) => window.client.setSliceZone(data), slices),
  };
}

test("every slice has examples, and all of them are valid", () => {
  expect(Object.keys(examples).sort()).toEqual(Object.keys(models.slices).sort());
  for (const [id, list] of Object.entries(examples)) {
    const html = readFileSync(join(process.env.SAMPLE_SITE_EXPORT, "slice-simulator", `${id}.html`), "utf8");
    expect(html.match(/data-omitted-slice.*?<\/div>/g), id).toBeNull();
    expect(html.match(/<div data-specimen="true"><(?!\/div)/g), id).toHaveLength(list.length);
  }
});

test("opened directly, it shows each example at three widths, with no function and little script", async ({ page }) => {
  const errors = [];
  const scripts = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.resourceType() === "script" && scripts.push(new URL(request.url()).pathname));
  await page.route("**/preview/**", (route) => route.abort());
  await page.goto("/slice-simulator");
  await expect(page.locator("[data-example]")).toHaveCount(Object.values(examples).flat().length);

  const hero = page.locator("section:has(#slice-hero) [data-example]").first();
  await hero.scrollIntoViewIfNeeded();
  const widths = () =>
    hero.locator("iframe").evaluateAll((frames) => frames.map(({ contentWindow }) => contentWindow.innerWidth));
  await expect.poll(widths).toEqual([360, 768, 1280]);
  await expect(hero.frameLocator("iframe >> nth=2").locator("body")).toContainText(
    examples.hero[0].slice.primary.heading,
  );
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);

  const bytes = (path) => gzipSync(readFileSync(join(process.env.SAMPLE_SITE_EXPORT, path))).length;
  expect(scripts).toHaveLength(2);
  expect(bytes(scripts[0]) + bytes(scripts[1])).toBeLessThanOrEqual(5000);

  await hero.getByRole("link").click();
  await expect(page.locator("#example-1")).toContainText(examples.hero[0].slice.primary.heading);
});

test("a thumbnail shows the whole of a long example", async ({ page }) => {
  await page.goto("/slice-simulator");
  const example = page.locator("section:has(#slice-news_grid) [data-example]").first();
  await example.scrollIntoViewIfNeeded();
  const phone = example.locator("iframe").first();
  const sizes = (frame) => [
    frame.offsetHeight,
    Math.round(frame.contentDocument.querySelector("[data-specimen]")?.getBoundingClientRect().bottom),
  ];
  await expect
    .poll(async () => {
      const [shown, needed] = await phone.evaluate(sizes);
      return needed > 1600 && shown === needed;
    })
    .toBe(true);
});

test("a page of examples can be seen at a phone's width", async ({ page }) => {
  await page.goto("/slice-simulator/hero");
  await page.getByLabel("Phone (360 px)").check();
  const framed = page.frameLocator('iframe[title*="chosen width"]');
  await expect(framed.locator("#example-1")).toBeVisible();
  await expect(framed.getByRole("radiogroup")).toHaveCount(0);
  expect(await framed.locator("html").evaluate(() => innerWidth)).toBe(360);
  await expect(page.locator("#example-1")).toBeHidden();
  await page.getByLabel("This window").check();
  await expect(page.locator("#example-1")).toBeVisible();
});

test("in the editor's frame it renders the slices that are sent, and their islands work", async ({ page, baseURL }) => {
  const { frame, send } = await openEditor(page, baseURL);
  expect((await page.evaluate(() => window.client.ping())).data).toBe("pong");
  const [hero, news, check] = ["hero", "news_grid", "self_check"].map((id) => examples[id][0].slice);
  const headed = (heading) => ({ ...hero, primary: { ...hero.primary, heading } });
  await send([headed("From the editor"), headed(null), news, check]);
  const shown = frame.locator("[data-slice-zone] > *");
  await expect(shown).toHaveCount(4);
  await expect(shown.nth(0)).toContainText("From the editor");
  await expect(shown.nth(1)).toContainText("Heading is empty");
  await expect.poll(() => page.evaluate(() => window.size?.height)).toBeGreaterThan(600);

  await shown.nth(2).locator('a[href^="/articles/"]').first().click();
  await page.evaluate(() => window.client.scrollToSlice({ sliceIndex: 3 }));
  await expect(shown.nth(3)).toBeInViewport();
  await shown.nth(3).locator("site-island").hover();
  await expect(shown.nth(3).locator("site-island")).toHaveAttribute("data-ready");

  await send([headed("Changed")]);
  await expect(shown).toHaveText([/Changed/]);
});

test("under site dev the gallery follows examples.yaml, a slip in a sample file is shown, and the editor's slices are rendered", async ({
  page,
}) => {
  const { root, edit } = tinyProjectWithSimulator();
  const dev = await startSite(["dev"], { cwd: root });
  try {
    await page.goto(`${dev.url}/slice-simulator`);
    const thumbnail = page.frameLocator("iframe >> nth=0").locator("button");
    await expect(thumbnail).toHaveCSS("color", "rgb(1, 2, 3)");
    edit("slices/Timer/examples.yaml", "Boil", "Poach");
    await expect(thumbnail).toHaveText("Poach: 0 min");

    edit("sample/recipe/soup.yaml", "title:", "titel:");
    await expect(page.locator("main")).toContainText("soup.yaml: titel is not a field");
    edit("sample/recipe/soup.yaml", "titel:", "title:");
    await expect(thumbnail).toHaveText("Poach: 0 min");

    const { frame, send } = await openEditor(page, dev.url);
    await send([{ slice_type: "timer", variation: "default", primary: { label: "Rest" }, items: [] }]);
    await expect(frame.getByRole("button")).toHaveText("Rest: 0 min");
  } finally {
    await dev.stop();
  }
});
