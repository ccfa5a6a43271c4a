import { expect, test } from "../support/browser-test.ts";
import { pathsToVisit } from "../support/exported-paths.ts";
import { hydrate, sendButton } from "../support/forms.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";

test.describe.configure({ mode: "parallel" });
test.use({ reuseContext: true, reducedMotion: "reduce" });

/** Tries the narrowest and the widest phone, each at 150% and 200% text. */
async function expectReflow(page, state) {
  for (const percent of [150, 200]) {
    await setTextSize(page, percent);
    for (const width of [390, 320]) {
      await page.setViewportSize({ width, height: 700 });
      expect.soft(await reflowFaults(page), `${state}, at ${width} px and ${percent}%`).toEqual([]);
    }
  }
}

/** Adds to every text what an editor might type: a large amount, and a word and an address that fit no phone. */
async function expectReflowWithLongWords(page) {
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode as Text;
      const isFixed = node.parentElement.closest("script, style, noscript, .menu-button, .self-check .tool-choice");
      if (!isFixed && /\p{L}{3}/u.test(node.data))
        node.data += " $12,999 otorrinolaringología www.example.com/benefits_and_coverage_summary ";
    }
  });
  expect.soft(await reflowFaults(page), "with long words").toEqual([]);
}

// The simulator's gallery shows frames of fixed widths. The page of each slice's examples is among the rest.
const paths = pathsToVisit(process.env.SAMPLE_SITE_EXPORT).filter((path) => path !== "/slice-simulator");

for (const path of paths) {
  test(`${path} reflows, whatever is typed into it`, async ({ page }) => {
    await page.goto(path);
    await page.locator("details").evaluateAll((all) => all.forEach((one: HTMLDetailsElement) => (one.open = true)));
    await expectReflow(page, "as published");
    await expectReflowWithLongWords(page);
  });
}

test("in the largest text on the smallest phone, the full header leaves room to see that the page has changed", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const path of ["/", "/es"]) {
    await page.goto(path);
    await setTextSize(page, 200);
    await expect(page.getByRole("heading", { level: 1 })).toBeInViewport({ ratio: 0.5 });
    await page.getByRole("searchbox").fill("tinnitus");
    expect((await page.getByRole("searchbox").boundingBox()).width).toBeGreaterThan(250);
  }
});

const enter = (field, text) => field.fill(text).then(() => field.press("Enter"));

/** Each takes a tool through its states in either language, and calls `check` in each. */
const TOOLS = {
  async selfCheck(page, check) {
    const questions = await page.locator(".tool").getByRole("radiogroup").all();
    const answer = (question, place) => question.getByRole("radio").nth(place).press("Space");
    const finish = () => page.locator(".tool .button").first().press("Enter");
    await finish();
    await check("with skipped questions", ".tool [aria-invalid=true]");
    for (const [index, question] of questions.entries()) await answer(question, index < 5 ? 1 : 0);
    await finish();
    await check("with a result", ".self-check__result li");
    await answer(questions[0], 0);
    await finish();
    await check("with an urgent sign", ".self-check__result");
  },
  async estimate(page, check) {
    const amount = page.locator(".estimator").getByRole("textbox");
    await enter(amount, "?");
    await check("with a bad amount", ".estimator [aria-invalid=true]");
    for (const benefit of await page.locator(".estimator__benefit").getByRole("radio").all()) {
      await benefit.press("Space");
      await enter(amount, "20");
      await check("with a cost", ".estimator [role=status] strong");
    }
  },
  async finder(page, check) {
    const place = page.locator(".finder").getByRole("textbox");
    await enter(place, "100");
    await check("with a bad place", ".finder [aria-invalid=true]");
    await enter(place, "10001");
    await check("with results", ".provider >> nth=5");
  },
  async form(page, check) {
    const form = await hydrate(page.locator("form.form"));
    // Its error gives a phone number as an example.
    await form.locator("[name=phone]").fill("20");
    await sendButton(form).click();
    await check("with errors", ".form__summary a");
  },
  async search(page, check) {
    await enter(page.getByRole("searchbox"), "x".repeat(60));
    await check("with no result", ".search__status:has-text('xxx')");
    await enter(page.getByRole("searchbox"), "medicarre");
    await check("with results", ".search__results li");
  },
  async menu(page, check) {
    await page.locator(".menu-button").first().click();
    await check("open", ".menu:popover-open");
  },
};

for (const [tool, paths] of Object.entries({
  selfCheck: ["/hearing-care", "/es/cuidado-auditivo"],
  estimate: ["/hearing-aids", "/es/audifonos"],
  finder: ["/hearing-provider-network", "/es/buscar-proveedor"],
  form: ["/providers", "/es/miembros"],
  search: ["/search", "/es/buscar"],
  menu: ["/", "/es"],
}))
  for (const path of paths)
    test(`the ${tool} on ${path} reflows in each state`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 700 });
      await page.goto(path);
      await TOOLS[tool](page, async (state, sign) => {
        await page.locator(sign).first().waitFor();
        await expectReflow(page, state);
      });
      await expectReflowWithLongWords(page);
    });
