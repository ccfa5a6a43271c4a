import { axeViolations } from "../support/axe.ts";
import { test as base, expect } from "../support/browser-test.ts";
import { control, hydrate, openForm, sendButton, serveFormLab, summaryOf, writeSample } from "../support/forms.ts";
import { runSite } from "../support/site-command.ts";

const test = base.extend<object, { lab: { url: string; root: string } }>({
  lab: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const lab = await serveFormLab();
      await provide(lab);
      await lab.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ lab }, provide) => provide(lab.url),
});

const TWICE = "/thank-you/twice";

test("each timing shows errors when it should, and then keeps them up to date", async ({ page }) => {
  const form = await openForm(page, "/thank-you/timings");
  const errors = form.locator(".form__error");
  const shown = (...timings) =>
    expect(errors)
      .toContainText(timings.map((timing) => `On ${timing} `))
      .then(() => expect(errors).toHaveCount(timings.length));

  await shown("live");
  await control(form, "On submit").fill("a");
  await control(form, "On value").fill("a");
  await shown("live", "value");
  await control(form, "On blur").fill("a");
  await shown("live", "value");
  // The message that this blur brings must not move the button from under the click.
  await sendButton(form).hover();
  await page.mouse.down();
  await shown("live", "value");
  await page.mouse.up();
  await shown("blur", "live", "submit", "value");

  await control(form, "On submit").fill("abc");
  await shown("blur", "live", "value");
  await control(form, "On submit").fill("");
  await expect(errors.nth(2)).toHaveText("Error: On submit is required.");
});

test("leaving a field shows its error, and changing another that it reads clears it", async ({ page }) => {
  const form = await openForm(page, TWICE);
  await control(form, "Again").fill("ann@example.com");
  await page.keyboard.press("Tab");
  await expect(form.locator(".form__error")).toHaveText("Error: Again does not match.");
  await control(form, "Email").fill("Ann@example.com");
  await expect(form.locator(".form__error")).toHaveCount(0);
});

test("two copies of a form have ids of their own, the same on the server and in the browser", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const served = await (await page.goto(TWICE)).text();
  const [first, second] = await page.locator("form.form").all();
  await hydrate(first);
  await hydrate(second);
  const ids = await page.locator("[id^=formulate-]").evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...served.matchAll(/ id="(formulate-[^"]*)"/g)].map((match) => match[1]));
  expect(ids).toEqual(expect.arrayContaining(["formulate-short--email", "formulate-short-2--email"]));
  expect(new Set(ids).size).toBe(ids.length);

  await second.getByText("Email (optional)").click();
  await page.keyboard.type("x\n");
  await expect(control(second, "Email")).toHaveAccessibleDescription(/^Where we reply. Error: Please enter a valid/);
  await expect(summaryOf(first)).toHaveCount(0);
  const rules = ["duplicate-id-aria", "label", "aria-valid-attr-value"];
  expect([...(await axeViolations(page, { rules })), ...errors]).toEqual([]);
});

test("a bad rule string fails site check, which names the place", async ({ lab }) => {
  const fields = [{ name: "email", label: "Email", validation: "required|emial" }];
  writeSample(lab.root, "form/faulty", { title: "Faulty", fields });
  await runSite(["snapshot"], { cwd: lab.root });
  const { status, json } = await runSite(["check", "--json"], { cwd: lab.root });
  expect(status).toBe(1);
  expect(json.problems.filter(({ severity }) => severity === "error")).toMatchObject([
    {
      path: "fields[0].validation",
      message: "“Faulty”: Fields › row 1 › Rules cannot be used. Unknown validation rule emial",
    },
  ]);
});

test.describe("the captcha, against a stand-in for its script", () => {
  const STAND_IN = `let count = 0;
    window.grecaptcha = {
      ready: (callback) => callback(),
      execute: async (key, { action }) => { if (window.broken) throw new Error("timeout"); return [key, action, ++count].join(); },
      render: (box, { sitekey }) => (box.innerHTML = '<label><input type="checkbox" id="robot" value="' + sitekey + '">Not a robot</label>', 7),
      getResponse: (widget) => (robot.checked ? [robot.value, widget].join() : ""),
      reset: () => (robot.checked = false),
    };`;

  /** `settings` replace those that the page was built with. The backend always asks for another try. */
  async function setUp(page, { settings = undefined, failures = 0 } = {}) {
    const seen = { scripts: [], tokens: [], errors: [] };
    page.on("console", (message) => message.text().startsWith("ReCaptcha") && seen.errors.push(message.text()));
    await page.route("https://www.recaptcha.net/**", (route) =>
      seen.scripts.push(route.request().url()) <= failures
        ? route.abort()
        : route.fulfill({ contentType: "text/javascript", body: STAND_IN }),
    );
    await page.route("**/graphql", (route) => {
      const count = seen.tokens.push(route.request().postDataJSON().variables.input.captchaToken);
      return route.fulfill({
        json: { data: { submitForm: { id: null, formErrors: [`Try ${count}.`], inputErrors: {} } } },
      });
    });
    if (settings) {
      await page.route(`**${TWICE}`, async (route) => {
        const response = await route.fetch();
        const body = (await response.text())
          .replace(/(captcha&quot;:)\{.*?\}/g, `$1${JSON.stringify(settings).replaceAll('"', "&quot;")}`)
          .replaceAll('data-version="3"', `data-version="${settings.version}"`);
        await route.fulfill({ response, body });
      });
    }
    const form = await openForm(page, TWICE);
    const send = async (reply) => (await sendButton(form).click(), expect(summaryOf(form)).toContainText(reply));
    return { form, seen, send };
  }

  test("version 3 loads once, on first use, and gives each attempt a new token", async ({ page }) => {
    const { seen, send } = await setUp(page);
    expect(seen.scripts).toEqual([]);
    await send("Try 1.");
    await send("Try 2.");
    await page.evaluate("window.broken = true");
    await send("Try 3.");
    expect(seen).toEqual({
      scripts: ["https://www.recaptcha.net/recaptcha/api.js?render=site-key"],
      tokens: ["site-key,submit,1", "site-key,submit,2", null],
      errors: ["ReCaptcha error: Failed to execute timeout"],
    });
  });

  test("version 2 asks once for its tick, is reset after an attempt, and can be passed by", async ({ page }) => {
    const { form, seen, send } = await setUp(page, { settings: { siteKey: "site-key", version: 2 } });
    await send("Tick “I’m not a robot”");
    await form.getByLabel("Not a robot").check();
    await send("Try 1.");
    await expect(form.getByLabel("Not a robot")).not.toBeChecked();
    await send("Tick “I’m not a robot”");
    await send("Try 2.");
    expect(seen.scripts).toEqual(["https://www.recaptcha.net/recaptcha/api.js"]);
    expect(seen.tokens).toEqual(["site-key,7", null]);
    expect(seen.errors).toContain("ReCaptcha error: Failed to execute");
  });

  test("a script that fails to load is tried again, and holds up no submission", async ({ page }) => {
    const { seen, send } = await setUp(page, { failures: 2 });
    await send("Try 1.");
    await send("Try 2.");
    expect(seen.tokens).toEqual([null, "site-key,submit,1"]);
    expect(seen.errors).toEqual(Array(2).fill("ReCaptcha error: Failed to load script"));
    await expect(page.locator("script[src*=recaptcha]")).toHaveCount(1);
  });

  test("a script that never arrives is given up on", async ({ page }) => {
    await page.clock.install();
    const { form, seen } = await setUp(page);
    await page.route("https://www.recaptcha.net/**", () => {});
    await sendButton(form).click();
    await expect.poll(() => page.clock.runFor(10_000).then(() => seen.tokens), { intervals: [0] }).toEqual([null]);
    expect(seen.errors).toContain("ReCaptcha error: Failed to load script");
  });

  for (const [settings, error] of [
    [{ version: 3 }, "No key provided"],
    [{ siteKey: "site-key" }, "No version provided"],
  ]) {
    test(`${error} is reported, and no script is loaded`, async ({ page }) => {
      const { seen, send } = await setUp(page, { settings });
      await send("Try 1.");
      expect(seen).toMatchObject({ scripts: [], tokens: [null] });
      expect(seen.errors).toContain(`ReCaptcha error: ${error}`);
    });
  }
});

test("a form without a thank-you page thanks the visitor in place", async ({ page }) => {
  const form = await openForm(page, TWICE);
  await sendButton(form).click();
  await expect(form.getByText("We have your answers.")).toBeFocused();
  await expect(control(form, "Email")).toBeHidden();
});
