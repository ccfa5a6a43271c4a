import { expect, hold, islandScript, open, test } from "../support/shell-test.ts";
import { translatePage, withoutTranslation } from "../support/translator.ts";

const ready = (page) => page.locator("site-island[data-ready]");
const says = (page) => page.locator("output").textContent().then(withoutTranslation);

test("an island that is translated while alive goes on saying what is true, in translation", async ({ page, seen }) => {
  await open(page, "/list");
  await page.getByLabel("Topic").focus();
  await expect(ready(page)).toHaveCount(1);
  await page.evaluate(translatePage);
  for (const [act, sentence] of [
    [() => page.keyboard.type("ears"), "Nothing yet. Showing 0 on ears, fresh"],
    [() => page.getByRole("button", { name: "More" }).click(), "First page. Showing 20 on ears, fresh"],
    [() => page.getByRole("button", { name: "More" }).click(), "Showing 40 on ears, fresh"],
    [() => page.getByLabel("Topic").fill(""), "Nothing yet. Showing 0 on anything, fresh"],
  ]) {
    await act();
    expect(await says(page)).toBe(sentence);
  }
  await expect(page.locator("output")).toContainText("«Showing »«0»");
  expect(seen.errors).toEqual([]);
});

for (const [when, scripts] of [
  ["its script", (page) => islandScript(page, "/list")],
  ["the shell", () => /\.js$/],
])
  test(`text typed on a translated page before ${when} arrives keeps its field and the focus`, async ({
    page,
    seen,
  }) => {
    const script = await hold(page, await scripts(page));
    await page.goto("/list", { waitUntil: "commit" });
    await page.locator(when === "the shell" ? "footer" : "html[data-shell] footer").waitFor();
    await page.evaluate(translatePage);
    const field = await page.getByLabel("Topic").elementHandle();
    await field.fill("ear");
    script.release();
    await page.locator("html[data-shell]").waitFor();
    await expect(ready(page)).toHaveCount(1);
    await page.keyboard.type("s");
    expect(await field.evaluate((input) => [input === document.activeElement, input.value])).toEqual([true, "ears"]);
    expect(await says(page)).toBe("Nothing yet. Showing 0 on ears, fresh");
    expect(seen.errors).toEqual([]);
  });
