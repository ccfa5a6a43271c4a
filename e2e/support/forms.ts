import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { stringify } from "yaml";
import { copyProject, startSite } from "./site-command.ts";

export const upload = (name: string, content = "%PDF-1.4") => ({
  name,
  mimeType: "application/pdf",
  buffer: Buffer.from(content),
});

export const sendButton = (form: Locator) => form.locator(".form__send").getByRole("button");
export const summaryOf = (form: Locator) => form.locator(".form__summary");

/** The form's control whose label starts with these words. */
export const control = (scope: Locator, label: string) =>
  scope.getByLabel(new RegExp(`^${label.replace(/[()]/g, "\\$&")}(?!.*slider$)`)).and(scope.locator(":not(fieldset)"));

export async function hydrate(form: Locator) {
  await form.scrollIntoViewIfNeeded();
  await form.locator("xpath=ancestor::site-island[@data-ready]").waitFor();
  return form;
}

export async function openForm(page: Page, path: string) {
  await page.goto(path);
  return hydrate(page.locator("form.form").first());
}

/** Does something that makes a form load its sender, and waits for that script and all that it imports. */
export async function loadSender(page: Page, firstUse: () => Promise<unknown>) {
  const sender = page.waitForResponse(
    async (response) => response.url().endsWith(".js") && (await response.text()).includes("tickCaptcha"),
  );
  await firstUse();
  await page.evaluate(`import("${(await sender).url()}").then(() => {})`);
}

/** By label: text is typed, `true` ticks, a list chooses from a select, and an upload is attached. */
export async function fillIn(scope: Locator, answers) {
  for (const [label, answer] of Object.entries(answers)) {
    const target = control(scope, label);
    if (answer === true) await scope.getByLabel(label).and(scope.locator("[type=radio], [type=checkbox]")).check();
    else if (typeof answer === "string") await target.fill(answer);
    else if (Array.isArray(answer)) await target.selectOption(answer);
    else await target.setInputFiles(answer);
  }
}

/**
 * Types, and pauses as a person would. Chromium puts typed text into the history entry a second after the change
 * (kDelaySecondsForContentStateSync in render_frame_impl.cc) or when the page unloads, which a quick Back can overtake.
 */
export async function typeIntoHistory(field: Locator, text: string) {
  await field.fill(text);
  await field.page().waitForTimeout(1500);
  // The page answers only after it has run the timers that are due, however busy the machine is.
  await field.inputValue();
}

const TIMED_FIELDS = ["blur", "live", "submit", "value"].map((timing) => ({
  name: `on_${timing}`,
  label: `On ${timing}`,
  validation: "^required|min:3",
  timing,
}));

const SHORT_FIELDS = [
  { type: "email", name: "email", label: "Email", help: "Where we reply.", validation: "optional|email" },
  { type: "email", name: "email_confirm", label: "Again", validation: "confirm" },
];

export function writeSample(root: string, name: string, document: object) {
  writeFileSync(join(root, "site/sample", `${name}.yaml`), stringify(document));
}

/** The sample site's code with a captcha configured, and with forms that no real page would have. */
export async function serveFormLab() {
  const root = copyProject();
  const sample = join(root, "site/sample");
  const files = readdirSync(sample, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".yaml"));
  for (const name of files) rmSync(join(sample, name));

  const placing = (...forms: string[]) => ({
    title: "Lab",
    slices: forms.map((form) => ({ slice: "form", heading: form, form: `doc:form/${form}` })),
  });
  writeSample(root, "form/timings", { title: "Timings", fields: TIMED_FIELDS });
  writeSample(root, "form/short", { title: "Short", fields: SHORT_FIELDS });
  writeSample(root, "thank_you/timings", placing("timings"));
  writeSample(root, "thank_you/twice", placing("short", "short"));
  const config = { brand: "Lab", origin: "https://lab.example", captcha: { siteKey: "site-key", version: 3 } };
  writeFileSync(join(root, "site/site.config.ts"), `export default ${JSON.stringify(config)};`);
  return { root, ...(await startSite(["serve"], { cwd: root })) };
}

/** Gives a function that limits the page's uploads to so many bytes a second; -1 lifts the limit. */
export async function uploadThrottle(page) {
  const network = await page.context().newCDPSession(page);
  await network.send("Network.enable");
  return (uploadThroughput) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
}
