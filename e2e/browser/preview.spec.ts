import { join } from "node:path";
import { listen } from "../../services/listen.ts";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { axeViolations } from "../support/axe.ts";
import { expect, test } from "../support/browser-test.ts";
import { isSpanishPath, pathsToVisit } from "../support/exported-paths.ts";
import { loadPreview, standInForPrismic, token, withoutBar } from "../support/preview.ts";
import { paragraph } from "../support/prismic.ts";
import { readTree } from "../support/site-command.ts";

const TOOLBAR = "https://static.cdn.prismic.io/prismic.js?*";
const root = () => process.env.SAMPLE_SITE_ROOT;
let documents, prismic, server;

test.beforeAll(async () => {
  documents = loadSample(join(root(), "site"));
  prismic = standInForPrismic(documents);
  server = await listen(await loadPreview(root(), { endpoint: "demo" }), { port: 0 });
});
test.afterAll(async () => {
  prismic.restore();
  await server.close();
});

/** A long article that was never published, with an island and an invalid section. */
function draft(name, title, uid = "new") {
  const article = documents.find(({ type }) => type === "articles");
  const body = Array.from({ length: 80 }, (_, index) => paragraph(`Paragraph ${index}`));
  const hero = { slice_type: "hero", variation: "default", primary: {}, items: [] };
  const data = { ...article.data, title, meta_title: null, body, slices: [hero] };
  return prismic.repository.draft(token(name), [{ ...article, id: "new", uid, first_publication_date: null, data }]);
}
const opener = (ref, documentId = "new") => `${server.url}/preview?${new URLSearchParams({ token: ref, documentId })}`;
const stubToolbar = (context, body) =>
  context.route(TOOLBAR, (route) => route.fulfill({ contentType: "text/javascript", body }));
const bar = (page) => page.getByRole("complementary", { name: "Preview" });
const heading = (page) => page.getByRole("heading", { level: 1 });
/** False when the bar took the event. After a reload the heading shows before the bar's script has run. */
async function update(page, ref) {
  await page.waitForLoadState("load");
  const send = (detail) => dispatchEvent(new CustomEvent("prismicPreviewUpdate", { detail, cancelable: true }));
  return page.evaluate(send, { ref });
}

/** Undoes what keeps a draft's forms from sending, and the search page's note that it finds no drafts. */
const asPublished = (html) =>
  html
    .replace(/<p class="search__scope">[^<]*<\/p>(?=<p class="search__status")/, "")
    .replaceAll('method="dialog"', 'method="post"')
    .replace(/(<div class="form__send">)<p class="form__notice">.*?<\/p>/g, "$1")
    .replace(/(isPreview(?:"|&quot;):)true/g, "$1false");

test("every page and file of an unchanged draft equals the export's, within 4 round trips (6 with a translated form)", async () => {
  const headers = { cookie: `site-preview=${prismic.repository.draft("unchanged", [])}` };
  const pathOf = (file) => `/${file.replace(/^index\.html$|\.html$/, "")}`;
  const pages = new Set(
    pathsToVisit(process.env.SAMPLE_SITE_EXPORT).filter((path) => !path.startsWith("/slice-simulator")),
  );
  const files = Object.entries(readTree(process.env.SAMPLE_SITE_EXPORT)).filter(
    ([file]) => /\.(json|xml)$/.test(file) || pages.has(pathOf(file)),
  );
  expect(files.length).toBeGreaterThan(25);
  for (const [file, bytes] of files) {
    const path = pathOf(file);
    // A new function each time, so that the request for the API root counts.
    const preview = await loadPreview(root(), { endpoint: "demo" });
    prismic.rounds = 0;
    const body = await (await preview(new Request(server.url + path, { headers }))).text();
    expect(body.includes('data-state="draft"'), file).toBe(file.endsWith(".html"));
    expect(asPublished(withoutBar(body)), file).toBe(Buffer.from(bytes, "latin1").toString());
    // A translated page, and then its form, each ask which translations their links have.
    expect(prismic.rounds, file).toBeLessThanOrEqual(isSpanishPath(path) && body.includes('class="form"') ? 6 : 4);
  }
});

test("an editor reads a draft's problems, sees it update in place, follows a rename and leaves", async ({
  page,
  context,
}) => {
  await stubToolbar(context, "");
  await page.goto(opener(draft("a", "First")));
  await expect(heading(page)).toHaveText("First");
  await expect(bar(page)).toContainText("“First”: Section 1 (Hero) › Heading is empty");
  await expect(bar(page).getByRole("link", { name: "Open in Prismic" }).first()).toHaveAttribute(
    "href",
    "https://demo.prismic.io/builder/pages/new",
  );
  expect(await axeViolations(page, { include: ".preview-bar, [data-omitted-slice]" })).toEqual([]);

  await page.evaluate(() => scrollTo({ top: 900, behavior: "instant" }));
  expect(await update(page, draft("b", "Second"))).toBe(false);
  await expect(heading(page)).toHaveText("Second");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);

  expect(await update(page, draft("c", "Third", "renamed"))).toBe(false);
  await expect(page).toHaveURL(/\/articles\/renamed$/);
  await page.locator('a[href="/"]').first().click();
  await expect(page).toHaveURL(`${server.url}/`);
  await expect(bar(page)).toContainText("No problems found");

  await bar(page).getByRole("link", { name: "Exit preview" }).hover();
  expect(await context.cookies()).not.toEqual([]);
  await bar(page).getByRole("link", { name: "Exit preview" }).click();
  await expect(bar(page)).toHaveCount(0);
  expect(await context.cookies()).toEqual([]);
  await expect(page.locator('script[src*="prismic"]')).toHaveCount(0);
});

// As in prismic-toolbar 4: `setup` in src/toolbar/index.js finds no session and reloads, and fires no event.
test("with third-party cookies blocked, the draft stays when the toolbar drops its cookie", async ({
  page,
  context,
}) => {
  await stubToolbar(
    context,
    `if (document.cookie.includes("io.prismic.preview=")) {
      document.cookie = "io.prismic.preview=; Path=/; Max-Age=0";
      location.reload();
    } else document.documentElement.dataset.toolbar = "closed";`,
  );
  await page.goto(opener(draft("blocked", "Still here")), { waitUntil: "commit" });
  await expect(page.locator("html")).toHaveAttribute("data-toolbar", "closed");
  await expect(heading(page)).toHaveText("Still here");
});

// As `end` in the toolbar's src/toolbar/preview/index.js.
test("the toolbar's close button ends the preview", async ({ page, context }) => {
  await stubToolbar(
    context,
    `window.closeToolbar = () => {
      document.cookie = "io.prismic.preview=; Path=/; Max-Age=0";
      if (dispatchEvent(new CustomEvent("prismicPreviewEnd", { cancelable: true }))) location.reload();
    }`,
  );
  await page.goto(opener(draft("closing", "Closing")));
  await page.evaluate(() => window.closeToolbar());
  await expect(heading(page)).toHaveText("You have left the preview");
  expect(await context.cookies()).toEqual([]);
  expect(await axeViolations(page)).toEqual([]);
});

test("on a phone the bar leaves the page in view, and its problems are a tap away", async ({ page, context }) => {
  await stubToolbar(context, "");
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(opener(draft("phone", "Phone")));
  await expect(bar(page).getByRole("list")).toBeHidden();
  expect((await bar(page).boundingBox()).height).toBeLessThan(640 / 7);
  await bar(page).getByText("1 error").click();
  await expect(bar(page).getByRole("list")).toBeVisible();
});

test("a form in a draft has the draft's fields, sends nothing, and says so", async ({ page, context }) => {
  await stubToolbar(context, "");
  const form = documents.find(({ id }) => id === "form.contact");
  const fields = [{ ...form.data.fields.find(({ type }) => /^text$/i.test(type)), label: "Your nickname" }];
  const ref = prismic.repository.draft(token("form"), [{ ...form, data: { ...form.data, fields } }]);
  const posts = [];
  page.on("request", (request) => request.method() !== "GET" && posts.push(request.url()));
  await page.goto(opener(ref, "contact"));
  const island = page.locator("main site-island:has(form)").first();
  await island.scrollIntoViewIfNeeded();
  await expect(island).toHaveAttribute("data-ready");
  await island.getByLabel("Your nickname").fill("Pat");
  await island.locator(".form__send button").click();
  await expect(island).toContainText(/nothing was sent/i);
  expect(posts).toEqual([]);
});

test("a share link to an unpublished page leads from the 404 page into the draft", async ({ page, context }) => {
  const session = encodeURIComponent(JSON.stringify({ "demo.prismic.io": { preview: draft("shared", "Shared") } }));
  await stubToolbar(
    context,
    `if (!document.cookie.includes("io.prismic.preview=")) {
      document.cookie = "io.prismic.preview=${session}; Path=/";
      location.reload();
    }`,
  );
  expect((await page.goto(`${server.url}/articles/new`)).status()).toBe(404);
  await page.locator('a[href="/preview?shared"]').click();
  await expect(heading(page)).toHaveText("Shared");
  await expect(page).toHaveURL(`${server.url}/articles/new`);
});

test("a preview starts and ends inside the editor's frame", async ({ page, context }) => {
  await stubToolbar(context, "");
  await context.grantPermissions(["local-network-access"]);
  const body = `<iframe allow="local-network-access" width="1200" height="700" src="${opener(draft("framed", "Framed"))}"></iframe>`;
  await context.route("https://demo.prismic.io/builder", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("https://demo.prismic.io/builder");
  const frame = page.frameLocator("iframe");
  await expect(heading(frame)).toHaveText("Framed");
  await bar(frame).getByRole("link", { name: "Exit preview" }).click();
  await expect.poll(() => context.cookies()).toEqual([]);
});
