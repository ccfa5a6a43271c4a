// Writes the pictures of the README and the editors' guide to docs/images, from a copy of the sample site:
// npx tsx scripts/readme-pictures.ts [NAME…]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { CHROMIUM_ARGUMENTS, findChromium } from "../e2e/support/chromium.ts";
import { SUBMIT_FORM } from "../renderer/forms/rules/submission.ts";
import { ROOT, SITE_BIN, withServer, withTemporaryFolder } from "./support/commands.ts";
import { settle } from "./support/settle.ts";

const STAFF = { email: "ann@example.com", password: "only for these pictures" };
const FICTIONAL_MESSAGES = [
  ["Ruth Example", "Member or caregiver", "My left hearing aid whistles. Can someone in Troy look at it?"],
  ["Omar Sample", "Health plan", "We would like a proposal for 40,000 members, starting in July."],
  ["Luz Ejemplo", "Hearing care provider", "Our second office opens in May. How do we add it?"],
  ["Walter Specimen", "Union or employer", "Does the benefit cover retirees and their spouses?"],
  ["June Placeholder", "Member or caregiver", "Please write instead of calling. What does my mother's plan pay?"],
];

const save = (picture: Buffer, name: string): Promise<unknown> =>
  sharp(picture)
    .resize(1200)
    .webp()
    .toFile(join(ROOT, "docs/images", `${name}.webp`));

async function photograph(page: Page): Promise<Buffer> {
  await settle(page);
  return page.screenshot();
}

async function home(page: Page): Promise<void> {
  await page.goto("/");
  await save(await photograph(page), "home");
}

async function phones(page: Page): Promise<void> {
  await page.setViewportSize({ width: 360, height: 740 });
  const pictures = [];
  for (const [index, path] of ["/members", "/es", "/news"].entries()) {
    await page.goto(path);
    pictures.push({ input: await photograph(page), left: 30 + index * 390, top: 30 });
  }
  const sheet = sharp({ create: { width: 1200, height: 800, channels: 3, background: "#c9d4d2" } });
  await save(await sheet.composite(pictures).png().toBuffer(), "phones");
}

async function finder(page: Page): Promise<void> {
  await page.goto("/hearing-provider-network");
  const field = page.locator(".finder").getByRole("textbox");
  await field.fill("10001");
  await field.press("Enter");
  await page.locator(".provider").first().waitFor();
  await field.evaluate((input) => scrollBy(0, input.getBoundingClientRect().top - 80));
  await save(await photograph(page), "finder");
}

/** A draft with a new heading, and an image that lacks its alt text. */
async function preview(page: Page, project: string): Promise<void> {
  const file = join(project, "site/sample/members.yaml");
  const published = readFileSync(file, "utf8");
  writeFileSync(
    file,
    published.replace(/heading: .*/, "heading: A new heading, not published yet.").replace(/alt: ".*?"/, 'alt: ""'),
  );
  await page.goto("/preview?token=files&documentId=members");
  await page.getByRole("complementary", { name: "Preview" }).getByText("1 warning").click();
  await save(await photograph(page), "preview");
}

/** A draft with an error and a warning. */
async function problems(page: Page, project: string): Promise<void> {
  const file = join(project, "site/sample/partner/amac.yaml");
  const published = readFileSync(file, "utf8");
  writeFileSync(file, published.replace(/heading: .*/, 'heading: ""').replace("alt: Sample logo", 'alt: ""'));
  await page.setViewportSize({ width: 1200, height: 680 });
  await page.goto("/preview?token=files&documentId=partner.amac");
  await save(await photograph(page), "problems");
}

async function simulator(page: Page): Promise<void> {
  await page.setViewportSize({ width: 1200, height: 760 });
  await page.goto("/slice-simulator#slice-hero");
  for (const frame of [0, 1, 2])
    await page.frameLocator(`section:has(#slice-hero) iframe >> nth=${frame}`).locator("[data-specimen]").waitFor();
  // A thumbnail is scaled once it has loaded.
  await page.waitForFunction(() => Array.from(document.querySelectorAll("iframe")).every(({ style }) => style.scale));
  await page.locator("#slice-hero").evaluate((heading) => heading.scrollIntoView());
  await save(await photograph(page), "simulator");
}

async function inbox(page: Page, project: string): Promise<void> {
  for (const [index, [name, role, message]] of FICTIONAL_MESSAGES.entries()) {
    const answers = { name, role, message, reply_by: "Email", email: `visitor${index}@example.com` };
    const source = { page: "/contact", firstPage: "/hearing-month", utm: { utm_campaign: "hearing-month" } };
    const input = { formId: "contact", key: `picture-${index}`, answers, source };
    const reply = await page.request.post("/graphql", { data: { ...SUBMIT_FORM, variables: { input } } });
    assert((await reply.json()).data?.submitForm.id, await reply.text());
  }
  execFileSync(process.execPath, [SITE_BIN, "staff", "add", STAFF.email], { cwd: project, input: STAFF.password });
  await page.goto("/staff/login");
  await page.locator("site-island[data-ready]").waitFor();
  await page.getByLabel("Email address").fill(STAFF.email);
  await page.getByLabel("Password", { exact: true }).fill(STAFF.password);
  await page.getByRole("button", { name: "Log in" }).click();
  await page.getByRole("link", { name: "June Placeholder" }).click();
  await page.getByRole("article").getByText("my mother's plan").waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await save(await photograph(page), "inbox");
}

const names = process.argv.slice(2);
const pictures = [home, phones, finder, preview, problems, simulator, inbox].filter(
  ({ name }) => names.length === 0 || names.includes(name),
);

await withTemporaryFolder(async (project) => {
  cpSync(join(ROOT, "site"), join(project, "site"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(project, "node_modules"));
  await withServer(project, ["serve"], async (baseURL) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
    try {
      for (const picture of pictures)
        await picture(
          await browser.newPage({ baseURL, viewport: { width: 1440, height: 960 }, reducedMotion: "reduce" }),
          project,
        );
    } finally {
      await browser.close();
    }
  });
});
