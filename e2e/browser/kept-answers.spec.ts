// What a visitor has entered outlasts a link to the same page, and a reload before the page's islands have come.
import { expect, test } from "../support/browser-test.ts";
import { control, fillIn, hydrate, openForm, sendButton } from "../support/forms.ts";
import { byEmail, THANKS, uniqueName } from "../support/sample-answers.ts";
import { link, open, shellStarted } from "../support/shell-test.ts";

test.use({ viewport: { width: 390, height: 740 }, reducedMotion: "reduce" });

const formOn = (page) => page.locator("form.form");
const stored = (page) => page.evaluate(() => JSON.stringify({ ...sessionStorage }));
const message = { "Which describes": ["Health plan"], "Your message": "Hello", ...byEmail };

/** Waits for the new copy of the page, which nothing else tells from the old one. */
async function followToSamePage(page, target) {
  await page.locator("main").evaluate((main) => (main.dataset.old = ""));
  await target.click();
  await page.locator("main:not([data-old])").waitFor();
  await shellStarted(page);
}

async function followMenu(page, name) {
  await page.getByRole("button", { name: "Menu", exact: true }).click();
  await followToSamePage(page, link(page.locator(".menu"), name));
}

async function applyFor(page, role) {
  const job = page.locator("details", { hasText: `Apply for the ${role} role` });
  await job.locator("summary").click();
  await followToSamePage(page, job.getByRole("link"));
}

/** Lets no script through but the shell, and no check before an automatic reload. Gives a function that mends the line. */
async function dropIslands(page) {
  let isMended = false;
  await page.route("**/*", (route) => {
    const request = route.request();
    const isIsland = request.resourceType() === "script" && !request.url().includes("/assets/entries/");
    return request.method() === "HEAD" || (isIsland && !isMended) ? route.abort() : route.fallback();
  });
  return () => (isMended = true);
}

for (const hasApi of [true, false])
  test.describe(hasApi ? "with the Navigation API" : "without the Navigation API", () => {
    test.beforeEach(({ page }) => hasApi || page.addInitScript(() => (window.navigation = undefined)));

    test("a link to the page itself keeps a form's answers, until it is sent", async ({ page }) => {
      const form = await openForm(page, "/contact");
      const name = uniqueName();
      await fillIn(form, { "Full name": name, ...message });
      await followMenu(page, "Contact");
      await expect(control(await hydrate(form), "Full name")).toHaveValue(name);
      await sendButton(form).click();
      await expect(page).toHaveURL(THANKS);
      await page.goBack();
      await hydrate(form);
      await followMenu(page, "Contact");
      await expect(control(await hydrate(form), "Full name")).toHaveValue("");
    });

    test("a link that drops the query keeps a form's answers", async ({ page }) => {
      const form = await openForm(page, "/members?utm_source=mail");
      await control(form, "Full name").fill("Ann");
      await followMenu(page, "Check your benefit");
      await expect(page).toHaveURL("/members#form");
      await expect(control(await hydrate(form), "Full name")).toHaveValue("Ann");
    });

    for (const isHydrated of [true, false])
      test(`a job's link changes only the position of a form that ${isHydrated ? "has" : "has not"} hydrated`, async ({
        page,
      }) => {
        const mend = await dropIslands(page);
        if (isHydrated) mend();
        await open(page, "/careers");
        const form = isHydrated ? await hydrate(formOn(page)) : formOn(page);
        await fillIn(form, { "Full name": "Ann", Position: "Any" });
        if (!isHydrated) await expect(page.locator("#site-notice")).toContainText("could not be loaded");
        mend();
        for (const role of ["adviser", "audiologist"]) {
          await applyFor(page, role);
          await control(form, "Phone number").focus();
          await expect(control(await hydrate(form), "Position")).toHaveValue(new RegExp(role, "i"));
          await expect(control(form, "Full name")).toHaveValue("Ann");
        }
        await followToSamePage(page, link(page.getByRole("contentinfo"), "Careers"));
        await expect(control(await hydrate(form), "Position")).toHaveValue(/audiologist/i);
        await control(form, "Position").fill("Either");
        await page.reload();
        await expect(control(await hydrate(form), "Position")).toHaveValue("Either");
      });

    test("answers from before hydration outlast reloads, and leave the tab once they are sent", async ({ page }) => {
      const mend = await dropIslands(page);
      await open(page, "/contact");
      const [form, name] = [formOn(page), uniqueName()];
      await fillIn(form, { "Full name": name, ...message });
      await expect(page.locator("#site-notice")).toContainText("reload the page");
      await page.reload();
      await expect(control(form, "Full name")).toHaveValue(name);
      mend();
      await page.reload();
      await sendButton(await hydrate(form)).click();
      await expect(page).toHaveURL(THANKS);
      expect(await stored(page)).not.toContain("Nguyễn");
    });

    test("a plain post leaves no answers in the tab", async ({ page }) => {
      await dropIslands(page);
      await open(page, "/contact");
      await fillIn(formOn(page), { "Full name": uniqueName(), ...message });
      await page.reload();
      await shellStarted(page);
      await sendButton(formOn(page)).press("Enter");
      await expect(page).toHaveURL(THANKS);
      expect(await stored(page)).not.toContain("Nguyễn");
    });

    test("after Back, the search field holds the words that the results are for", async ({ page }) => {
      const [field, status] = [page.getByRole("searchbox"), page.locator(".search").getByRole("status")];
      await page.goto("/search?q=cost");
      await expect(status).toContainText("“cost”");
      await field.fill("batteries");
      await field.press("Enter");
      await expect(status).toContainText("“batteries”");
      await page.goBack();
      await expect(status).toContainText("“cost”");
      await expect(field).toHaveValue("cost");

      await field.fill("batteries");
      await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
      await expect(field).toHaveValue("cost");
    });
  });

test("the self-check's answers from before hydration outlast a reload", async ({ page }) => {
  const mend = await dropIslands(page);
  await open(page, "/hearing-care");
  await page.getByRole("radio", { name: "Yes" }).first().check();
  mend();
  await page.reload();
  await page.locator(".tool").scrollIntoViewIfNeeded();
  await expect(page.locator(".tool").getByRole("alert")).toContainText("See a doctor today");
});

test("a page that wakes in the back-forward cache drops answers only if they were sent meanwhile", async ({ page }) => {
  const signal = (type) =>
    page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
  const form = await openForm(page, "/contact");
  await fillIn(form, { "Full name": uniqueName(), ...message });
  await page.reload();
  await hydrate(form);
  await page.evaluate(() => navigation.addEventListener("navigate", () => (sessionStorage.reloads += "x")));
  await signal("pagehide");
  await signal("pageshow");
  expect(await stored(page)).not.toContain("reloads");

  // Playwright turns that cache off. A frame shares the tab's storage, as the later page would.
  await signal("pagehide");
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("iframe"), { src: "/contact" })));
  const later = await hydrate(formOn(page.frameLocator("body > iframe")));
  await control(later, "Full name").fill(uniqueName());
  await fillIn(later, message);
  await sendButton(later).click();
  await expect.poll(() => page.frames().at(-1).url()).toMatch(THANKS);
  await Promise.all([page.waitForEvent("load"), signal("pageshow")]);
  await expect(control(await hydrate(form), "Full name")).toHaveValue("");
});

test("a password is never stored", async ({ page }) => {
  await dropIslands(page);
  await open(page, "/staff/login");
  await page.getByLabel("Email address").fill("ann@example.com");
  await page.getByLabel("Password").fill("open sesame");
  await page.reload();
  await expect(page.getByLabel("Email address")).toHaveValue("ann@example.com");
  expect(await stored(page)).not.toContain("sesame");
});

test("the language switcher keeps a search's words and a form's location", async ({ page }) => {
  await page.goto("/search?q=tinnitus");
  await expect(page.locator(".search").getByRole("status")).toContainText("results for");
  await link(page, "Español").click();
  await expect(page.locator(".search").getByRole("status")).toContainText("resultados para “tinnitus”");

  const form = formOn(page);
  // With large text, the form is far below the switcher.
  await page.setViewportSize({ width: 320, height: 200 });
  await page.goto("/request-an-appointment?location=Elm+Hearing");
  await expect(control(form, "Location")).toHaveValue("Elm Hearing");
  await link(page, "Español").click();
  await expect(page).toHaveURL("/es/pedir-una-cita?location=Elm+Hearing");
  await expect(control(await hydrate(form), "Consultorio")).toHaveValue("Elm Hearing");
});
