// The main journeys in Firefox, which has the Navigation API, and in WebKit, which loads every page in full.
import { expect, test } from "@playwright/test";
import { THANKS } from "../support/sample-answers.ts";
import { storedSubmission } from "../support/staff.ts";
import { BROWSERS, ENTER, isInstalled, startBrowser } from "../support/webdriver.ts";

for (const [name, setup] of Object.entries(BROWSERS))
  test.describe(name, () => {
    test.skip(!isInstalled(setup), `${setup.driver} is not installed. .ci/run shows how to install it.`);

    let browser;
    // Only the start of the browser is tried again, never a journey.
    test.beforeAll(() => expect(async () => (browser = await startBrowser(setup))).toPass({ timeout: 100_000 }));
    test.afterAll(() => browser?.stop());

    /** Asks again after an error too, since the page may be in the middle of loading. */
    const expectInPage = (read, expected) =>
      expect(async () => expect(await browser.run(read)).toEqual(expected)).toPass({ timeout: 20_000 });

    const arrivedAt = (path) => browser.waitFor(`html[data-shell] link[rel=canonical][href$="${path}"]`);

    async function open(path) {
      await browser.open(process.env.SAMPLE_SITE_URL + path);
      await arrivedAt(path);
    }

    async function follow(path, within = "") {
      await browser.click(`${within} a[href="${path}"]`);
      await arrivedAt(path);
    }

    async function goBackTo(path) {
      await browser.back();
      await arrivedAt(path);
    }

    const placeOfVisitor = () => ({
      top: Math.round(scrollY),
      focus: document.activeElement.getAttribute("href"),
      open: [...document.querySelectorAll("details")].map((details) => details.open),
    });

    test("a link opens the next page, and Back returns to the same place with an answer still open", async () => {
      await open("/");
      await browser.run(() => void (window.isFirstDocument = true));
      await follow("/members", "header");
      expect(await browser.run(() => [Boolean(window.isFirstDocument), scrollY])).toEqual([name === "Firefox", 0]);

      await browser.click("main details summary");
      await browser.focus('footer a[href="/contact"]');
      const place = await browser.run(placeOfVisitor);
      expect(place).toMatchObject({ focus: "/contact", open: expect.arrayContaining([true]) });
      await browser.type('footer a[href="/contact"]', ENTER);
      await arrivedAt("/contact");
      await goBackTo("/members");
      await expectInPage(placeOfVisitor, place);
    });

    test("the finder's results are there after Back, and after a reload", async () => {
      const path = "/hearing-provider-network";
      const providers = () => [...document.querySelectorAll(".provider h3")].map(({ textContent }) => textContent);
      await open(path);
      await browser.type(".finder input[type=text]", `10001${ENTER}`);
      await browser.waitFor(".provider");
      const found = await browser.run(providers);
      expect(found).toHaveLength(6);

      await follow("/contact", "footer");
      await goBackTo(path);
      await expectInPage(providers, found);
      await browser.reload();
      await expectInPage(providers, found);
    });

    test("a form shows its errors, keeps its answers through Back and a reload, and is stored", async () => {
      const marker = `Peña ${name} ${process.pid}`;
      const answers = () => ["name", "phone"].map((field) => document.querySelector(`form.form [name=${field}]`).value);
      await open("/contact");
      await browser.type("form.form [name=name]", marker);
      await browser.waitFor("site-island[data-ready] form.form");
      await browser.type("form.form [name=phone]", "2025550143");
      await browser.click(".form__send button");
      await expectInPage(() => document.activeElement.className, "form__summary");

      await follow("/members", "header");
      await goBackTo("/contact");
      await expectInPage(answers, [marker, "(202) 555-0143"]);
      await browser.reload();
      await browser.waitFor("site-island[data-ready] form.form");
      await expectInPage(answers, [marker, "(202) 555-0143"]);

      await browser.click('form.form option[value="Health plan"]');
      await browser.type("form.form [name=message]", "Hello");
      await browser.click('form.form [value="Text message"]');
      await browser.click(".form__send button");
      await expectInPage(() => location.pathname, expect.stringMatching(THANKS));
      const { entries } = await storedSubmission(marker);
      expect(entries.map(({ value }) => value)).toEqual(
        expect.arrayContaining([marker, "Health plan", "(202) 555-0143"]),
      );
      await goBackTo("/contact");
      await expectInPage(answers, ["", ""]);
    });
  });
