import {
  expect,
  expectHeading,
  follow,
  hold,
  islandScript,
  link,
  open,
  shellStarted,
  test,
} from "../support/shell-test.ts";

const scrollTop = (page) => page.evaluate(() => scrollY);
const press = (page, name) => page.getByRole("button", { name }).click();
const stored = (page) => page.evaluate(() => JSON.stringify({ ...sessionStorage }));
const withoutNavigationApi = (page) => page.addInitScript(() => (window.navigation = undefined));

async function searchList(page) {
  await open(page, "/list");
  await page.getByLabel("Topic").fill("ears");
  await press(page, "More");
  await link(page, "Result 15").focus();
  return scrollTop(page);
}

async function leaveBy(page, name) {
  await link(page, name).press("Enter");
  await expectHeading(page, "News");
  await shellStarted(page);
}

const WAYS_BACK = {
  Back: async (page, name) => (await leaveBy(page, name), page.goBack()),
  "a reload": (page) => page.reload(),
  "a reload of the next page, then Back": async (page, name) => {
    await leaveBy(page, name);
    await page.reload();
    await shellStarted(page);
    await page.goBack();
  },
};

for (const hasApi of [true, false])
  for (const [way, comeBack] of Object.entries(WAYS_BACK))
    test(`${way} restores results, open answers, scroll and focus${hasApi ? "" : ", without the Navigation API"}`, async ({
      page,
      seen,
    }) => {
      if (!hasApi) await withoutNavigationApi(page);
      await searchList(page);
      await page.getByText("Second question").click();
      await link(page, "Result 15").focus();
      const top = await scrollTop(page);
      expect(top).toBeGreaterThan(500);

      await comeBack(page, "Result 15");
      await expect(link(page, "Result 15")).toBeFocused();
      expect(await scrollTop(page)).toBe(top);
      await expect(page.locator("output")).toHaveText("First page. Showing 20 on ears, restored");
      await expect(page.getByLabel("Topic")).toHaveValue("ears");
      await expect(page.locator("details[open] summary")).toHaveText(["Second question"]);
      await expect(page).toHaveURL("/list");
      expect(seen.errors).toEqual([]);
    });

test("Back reopens an answer, and focuses the link in it", async ({ page }) => {
  await open(page, "/list");
  await page.getByText("First question").click();
  await leaveBy(page, "First answer");
  await page.goBack();
  await expect(link(page, "First answer")).toBeFocused();
});

test("a new visit to the page, and another tab, start afresh", async ({ page, context }) => {
  await searchList(page);
  await leaveBy(page, "Result 15");
  await page.evaluate(() => location.assign("/list"));
  const other = await context.newPage();
  await open(other, "/list");
  for (const tab of [page, other]) {
    await press(tab, "More");
    await expect(tab.locator("output")).toHaveText("First page. Showing 20 on anything, fresh");
  }
});

for (const hasApi of [true, false])
  test.describe(`a link to the same page${hasApi ? "" : ", without the Navigation API"}`, () => {
    test.beforeEach(({ page }) => hasApi || withoutNavigationApi(page));

    async function goTo(page, address) {
      await page.locator("main").evaluate((main) => (main.dataset.old = ""));
      await page.evaluate((url) => location.assign(url), address);
      await page.locator("main:not([data-old])").waitFor();
      await shellStarted(page);
    }

    test("keeps an island's state, whatever the query, and leads to the top", async ({ page }) => {
      await searchList(page);
      for (const address of ["/list?again", "/list"]) {
        await goTo(page, address);
        await expect(page.locator("output")).toContainText("Showing 20 on ears, restored");
        expect(await scrollTop(page)).toBe(0);
      }
      await goTo(page, "/list");
      await expect(page.locator("output")).toContainText("Showing 20 on ears, restored");
    });

    test("starts afresh for another query of a private page", async ({ page }) => {
      await open(page, "/find");
      for (const query of ["?q=one", "?q=two", ""]) {
        await page.getByLabel("Topic").fill("ears");
        await press(page, "More");
        await expect(page.locator("output")).toContainText("Showing 20 on ears, fresh");
        await goTo(page, `/find${query}`);
        await expect(page.getByLabel("Topic")).toHaveValue("");
      }
    });
  });

test("state outlasts a jump within the page, and forgetting erases it from every entry", async ({ page }) => {
  await searchList(page);
  await leaveBy(page, "Result 15");
  await page.evaluate(() => location.assign("/list"));
  await expect(page.locator("output")).toContainText("Nothing yet");
  await page.getByLabel("Topic").fill("ears");
  await press(page, "More");
  await page.evaluate(() => location.assign("#main"));
  await page.reload();
  await expect(page.locator("output")).toContainText("Showing 20 on ears, restored");
  expect(await stored(page)).toContain("count");
  await press(page, "Forget");
  expect(await stored(page)).not.toContain("count");
  await expect(page.locator("output")).toContainText("Showing 20");
});

test("a visitor who moves before the island is back is not pulled away", async ({ page }) => {
  await searchList(page);
  const script = await hold(page, await islandScript(page, "/list"));
  await page.reload({ waitUntil: "commit" });
  await script.asked;
  await page.getByText("First question").click();
  script.release();
  await expect(page.locator("output")).toContainText("restored");
  await expect(page.getByText("First question")).toBeFocused();
  await expect(link(page, "First answer")).toBeVisible();
});

test("Back works from memory where storage is blocked", async ({ page, seen }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await searchList(page);
  await WAYS_BACK.Back(page, "Result 15");
  await expect(link(page, "Result 15")).toBeFocused();
  expect(seen.errors).toEqual([]);
});

test("a kept value that crashes the island is dropped", async ({ page }) => {
  await searchList(page);
  await page.evaluate(() => {
    const key = Object.keys(sessionStorage).find((name) => sessionStorage[name].includes("topic"));
    sessionStorage[key] = '{"count":{"from":"an older version"}}';
  });
  await Promise.all([page.waitForEvent("pageerror"), page.reload()]);
  await page.reload();
  await press(page, "More");
  await expect(page.locator("output")).toContainText("Showing 20 on anything");
});

test.describe("the first page of a visit", () => {
  const arrive = async (page) => {
    await page.goto("/company?q=tinnitus&utm_source=mail&not_utm_x=1", { referer: "http://localhost:1/" });
    await shellStarted(page);
    await follow(page, "/news");
    await expectHeading(page, "News");
    await open(page, "/list?utm_source=later");
  };

  test("is not noted under Global Privacy Control", async ({ page }) => {
    await arrive(page);
    expect(await stored(page)).not.toMatch(/first-page|utm_|localhost/);
  });

  test.describe(() => {
    test.use({ tracking: true });

    test("is noted in the tab, with its referrer and utm values and no other part of the query", async ({ page }) => {
      await arrive(page);
      const noted = await page.evaluate(() => JSON.parse(sessionStorage["site:first-page"]));
      expect(noted).toEqual(["/company", "http://localhost:1/", ["&utm_source=mail"]]);
      expect(await page.context().cookies()).toEqual([]);
    });
  });
});
