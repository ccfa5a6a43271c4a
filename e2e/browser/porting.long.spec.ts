import { expect, test } from "../support/browser-test.ts";
import { portedProject, TAILWIND } from "../support/ported-project.ts";
import { startSite } from "../support/site-command.ts";

async function expectStyles(page) {
  await expect(page.getByRole("link", { name: "Next" })).toHaveCSS("padding-left", "28px");
  await expect(page.locator("blockquote")).toHaveCSS("color", "rgb(1, 2, 3)");
}

test("a ported site's scripts, islands and previews work", async ({ page }) => {
  const { root, edit } = portedProject();
  const server = await startSite(["serve"], { cwd: root });
  try {
    const errors: string[] = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    const scripts: Promise<string>[] = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.text()));
    await page.goto(`${server.url}/one`);
    await expectStyles(page);
    // The shell holds this click until the script has arrived.
    await page.waitForFunction(() => customElements.get("site-island"));
    await page.getByRole("button").dispatchEvent("click");
    await expect(page.locator("site-island")).toHaveText("RevealA secret");
    const [, ...island] = await Promise.all(scripts);
    expect(island.join("").length).toBeLessThan(1000);

    const cleanedUp = page.waitForEvent("console", (message) => message.text() === "cleaned up");
    await page.getByRole("link", { name: "Next" }).click();
    await cleanedUp;
    await page.getByRole("button", { name: "Likes: 0" }).click();
    await expect(page.getByRole("button")).toHaveText("Likes: 1");

    await page.goto(`${server.url}/three`);
    await page.waitForFunction(() => customElements.get("site-island"));
    await page.getByRole("button").focus();
    await expect.poll(() => errors).toEqual(["The script is at fault."]);

    edit("site/sample/page/one.yaml", "fictional", "drafted");
    await page.goto(`${server.url}/preview?token=files&documentId=page.one`);
    await expect(page.locator("blockquote strong")).toHaveText("drafted");
    await expectStyles(page);
  } finally {
    await server.stop();
  }
});

for (const [way, files] of Object.entries(TAILWIND)) {
  test(`site dev follows edits to classes and CSS modules, with Tailwind ${way}`, async ({ page }) => {
    const { root, edit } = portedProject(files);
    const dev = await startSite(["dev"], { cwd: root });
    try {
      await page.goto(`${dev.url}/two`);
      await expect(page.locator("site-island[data-ready]")).toBeVisible();
      const connected = page.waitForEvent("console", (message) => message.text().includes("connected"));
      await page.goto(`${dev.url}/one`);
      await connected;
      await expectStyles(page);
      edit("site/components/Button.js", "px-7", "px-9");
      await expect(page.getByRole("link", { name: "Next" })).toHaveCSS("padding-left", "36px");
      edit("site/slices/Quote/index.module.css", "1, 2, 3", "4, 5, 6");
      await expect(page.locator("blockquote")).toHaveCSS("color", "rgb(4, 5, 6)");
    } finally {
      await dev.stop("SIGINT");
    }
  });
}
