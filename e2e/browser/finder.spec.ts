import { gzipSync } from "node:zlib";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { reflowFaults, setTextSize } from "../support/reflow.ts";
import { translatePage } from "../support/translator.ts";

const FINDER = "/hearing-provider-network";

test.use({ viewport: { width: 320, height: 700 } });

const button = (page, name) => page.getByRole("button", { name });
const status = (page) => page.locator(".finder__status");
const field = (page) => page.locator(".finder").getByRole("textbox");
const names = (page) => page.locator(".provider h3");
const search = (page, text) =>
  field(page)
    .fill(text)
    .then(() => field(page).press("Enter"));

function recordRequests(page) {
  const paths: string[] = [];
  page.on("request", (request) => paths.push(request.url().replace(/^http:\/\/[^/]+/, "")));
  return paths;
}

async function expectReadable(page) {
  expect(await axeViolations(page, { include: ".tool" })).toEqual([]);
  const small = await page
    .locator(".tool :is(.button, select, [type=text], label:has(input), .provider a)")
    .evaluateAll((all) =>
      all.filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
    );
  await setTextSize(page, 200);
  expect([small, await reflowFaults(page)]).toEqual([[], []]);
  await setTextSize(page, 100);
}

test("it lists the nearest providers from a few kB, and keeps the ZIP code to itself", async ({ page, request }) => {
  const requests = recordRequests(page);
  await page.goto(FINDER);
  await search(page, "New York, NY 10001-2062 ");
  await expect(status(page)).toHaveText("The 6 nearest providers within 25 miles of 10001.");
  await expect(status(page)).toBeInViewport();
  const first = page.locator(".provider").first();
  await expect(first).toContainText(/Linnet.*under 1 mile.*TTY.*Sign Language.*Step-free/);
  await expect(first.getByRole("link", { name: "Directions" })).toHaveAttribute(
    "href",
    /destination=12%20Sample%20Street/,
  );
  const bodies = requests
    .filter((path) => path.endsWith(".json"))
    .map(async (path) => (await request.get(path)).body());
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(15_000);
  await expectReadable(page);

  await button(page, "Show more providers").press("Enter");
  await expect(status(page)).toHaveText("8 providers within 25 miles of 10001.");
  await expect(names(page).nth(6)).toBeFocused();
  await expect(button(page, "Show more providers")).toBeHidden();
  expect([page.url(), ...requests].filter((address) => /10001|\?/.test(address.replace(/:\d+/, "")))).toEqual([]);
});

test("Back and reload bring back the results, the filters and the link that was followed", async ({ page }) => {
  await page.goto(FINDER);
  await search(page, "NY 10001");
  await expect(names(page)).toHaveCount(6);
  await page.getByLabel("Distance").selectOption("100");
  await expect(status(page)).toHaveText("The 6 nearest providers within 100 miles of 10001.");
  await button(page, "Show more providers").click();
  const link = names(page).nth(9).getByRole("link");
  const name = await link.textContent();
  await link.click();
  await expect(page.locator("h1")).toHaveText(name);

  await page.goBack();
  await expect(link).toBeFocused();
  await expect(link).toBeInViewport();
  await page.reload();
  await expect(link).toBeInViewport();
  await expect(field(page)).toHaveValue("NY 10001");
  await expect(page.getByLabel("Distance")).toHaveValue("100");
});

test("it explains a bad code, an unlisted code and a lost connection", async ({ page }) => {
  await page.goto(FINDER);
  await search(page, "1000");
  await expect(page.locator(".tool").getByRole("alert")).toHaveText("Enter a ZIP code of five digits, such as 02108.");
  await search(page, "09012");
  await expect(field(page)).toHaveAccessibleDescription(/could not find the ZIP code 09012/);
  await search(page, "Scotsdale");
  await expect(field(page)).toHaveAccessibleDescription(/add its state/);
  await search(page, "Scotsdale, AZ");
  await expect(field(page)).toHaveAccessibleDescription(/“Scotsdale, AZ”\. Check the spelling/);
  await search(page, "10008");
  await expect(page.getByText("middle of the area around 10008")).toBeVisible();

  await page.route("**/provider-areas/*", (route) => route.abort("internetdisconnected"), { times: 1 });
  await search(page, "60601");
  await expect(status(page)).toContainText("Check your internet connection");
  await expectReadable(page);
  await button(page, "Try again").click();
  await expect(status(page)).toHaveText(/^\d providers within 25 miles of 60601\.$/);
});

test("results outlast a search that fails or is refused, and say what they are from", async ({ page }) => {
  const earlier = page.getByText("From your earlier search: The 6 nearest providers within 25 miles of 10001.");
  await page.goto(FINDER);
  await search(page, "10001");
  await expect(names(page)).toHaveCount(6);
  // A reload forgets the files that were read, so the next search needs the line.
  await page.reload();
  await expect(names(page)).toHaveCount(6);
  await page.route("**/provider-areas/*", (route) => route.abort("connectionreset"));
  await page.getByLabel("Distance").selectOption("100");
  await expect(status(page)).toContainText("Check your internet connection");
  await expect(earlier).toBeVisible();
  await expect(names(page)).toHaveCount(6);
  await expectReadable(page);

  await page.unroute("**/provider-areas/*");
  await page.reload();
  await expect(earlier).toBeVisible();
  await search(page, "1000");
  await expect(field(page)).toHaveAccessibleDescription(/five digits/);
  await expect(earlier).toBeVisible();
  await expect(names(page)).toHaveCount(6);
  await search(page, "10001");
  await expect(status(page)).toHaveText("The 6 nearest providers within 100 miles of 10001.");
  await expect(earlier).toBeHidden();
});

test("an error is brought into view, whichever press led to it", async ({ page }) => {
  const error = page.locator(".finder").getByRole("alert");
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto(FINDER);
  for (const typed of ["Scottsdale", "331", "331"]) {
    await search(page, typed);
    await expect(error).toBeInViewport({ ratio: 1 });
    await expect(field(page)).toBeInViewport({ ratio: 1 });
  }

  await search(page, "10001");
  await expect(names(page)).toHaveCount(6);
  await page.reload();
  await page.route("**/provider-areas/*", (route) => route.abort("connectionreset"));
  await button(page, "Show more providers").click();
  await expect(status(page)).toContainText("Check your internet connection");
  await expect(status(page)).toBeInViewport({ ratio: 1 });
});

test("an error that is taller than the screen is shown from its first line", async ({ page }) => {
  const error = page.locator(".finder").getByRole("alert");
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto("/es/buscar-proveedor");
  await setTextSize(page, 200);
  await search(page, "Scottsdale");
  await expect(error).toContainText("No encontramos");
  await expect.poll(async () => Math.floor((await error.boundingBox()).y / 50)).toBe(0);
});

test("a city without its state says that there may be more, and offers to search near it", async ({ page }) => {
  await page.goto(FINDER);
  await search(page, "Chicago");
  await expect(status(page)).toHaveText("1 provider matching “Chicago”. There may be more nearby.");
  const offer = button(page, "Search near Chicago, IL");
  await expect(offer).toBeInViewport({ ratio: 1 });
  await expectReadable(page);
  await offer.click();
  await expect(status(page)).toHaveText("3 providers within 25 miles of Chicago, IL.");
  await expect(status(page)).toBeFocused();
  await expect(field(page)).toHaveValue("Chicago, IL");
});

test("no phone number breaks in very large text", async ({ page }) => {
  for (const path of ["/provider-directory/massachusetts", "/locations/chickadee-audiology"]) {
    await page.goto(path);
    await setTextSize(page, 200);
    expect(await reflowFaults(page), path).toEqual([]);
  }
});

test("a search that hangs gives way to the next, or gives up after 20 seconds", async ({ page }) => {
  await page.clock.install();
  await page.goto(FINDER);
  await page.route("**/zip/10.json", () => {});
  await search(page, "10001");
  await expect(status(page)).toHaveText("Searching…");
  await search(page, "60601");
  await expect(status(page)).toContainText("within 25 miles of 60601.");
  await search(page, "10001");
  await expect(status(page)).toHaveText("Searching…");
  await page.clock.fastForward(20_000);
  await expect(status(page)).toContainText("We could not load the providers");
});

test("on a translated page, it finds a name and a town, and says what to loosen", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(FINDER);
  await page.evaluate(translatePage);
  await search(page, "linnet hear");
  await expect(names(page)).toHaveText(["Linnet Hearing Studio"]);
  await search(page, "lares, puerto rico");
  await expect(status(page)).toHaveText("«1 provider within 25 miles of Lares, PR.»");
  await page.getByLabel("Language").selectOption("Korean");
  await expect(status(page)).toContainText(/No providers within 25 miles of Lares, PR\. Filters: Korean\. The nearest/);
  await expectReadable(page);
  await button(page, "Search without “Korean”").click();
  await expect(names(page)).toHaveText(["Aspendale Hearing Care"]);
  await expect(status(page)).toBeFocused();
  expect(errors).toEqual([]);
});

test("it searches from the visitor's position without sending it, and prints the results alone", async ({
  page,
  context,
  outsideRequests,
}) => {
  await context.grantPermissions(["geolocation"]);
  await context.setGeolocation({ latitude: 40.7421, longitude: -74.0012 });
  await page.goto(FINDER);
  const requests = recordRequests(page);
  await button(page, "Use my location").click();
  await expect(status(page)).toHaveText("The 6 nearest providers within 25 miles of you.");
  await expect(names(page).first()).toHaveText("Linnet Hearing Studio");
  const areaOrAsset = /^\/(provider-areas\/all[-\d]*\.json|assets\/.*|[^?]*\.svg)$/;
  expect([...outsideRequests, ...requests.filter((path) => !areaOrAsset.test(path))]).toEqual([]);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".provider:visible")).toHaveCount(6);
  await expect(page.locator("main :is(form, .button):visible")).toHaveCount(0);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the directory leads from state to city to a location", async ({ page }) => {
    await page.goto(FINDER);
    await expect(field(page)).toBeHidden();
    const links = ["Browse all providers by state", "Ohio", "Cleveland", "Killdeer Hearing"];
    for (const name of links) await page.locator("main").getByRole("link", { name, exact: true }).press("Enter");
    await expect(page.locator("h1")).toHaveText("Killdeer Hearing");
    await expect(page.locator("main").getByRole("link", { name: /^Call/ })).toHaveAttribute("href", /^tel:\d{10}$/);
  });
});

test("a location's page describes it to search engines, and its two forms name it", async ({ page }) => {
  await page.goto("/locations/linnet-hearing-studio");
  const data = await page.locator('script[type="application/ld+json"]').allTextContents();
  expect(data.map((json) => JSON.parse(json))).toContainEqual(
    expect.objectContaining({ "@type": "MedicalBusiness", name: "Linnet Hearing Studio", telephone: "(212) 555-0150" }),
  );
  for (const name of ["Request an appointment here", "Report a mistake"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.getByLabel(/^Location/)).toHaveValue(/^Linnet Hearing Studio, 12 Sample Street, New York/);
    await page.goBack();
  }
});
