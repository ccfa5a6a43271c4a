import type { Browser } from "@playwright/test";

/** The bytes that reach a visitor with an empty cache, headers included, from opening `url` until its results show. */
export async function bytesUntilResults(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  try {
    await page.route(
      ({ hostname }) => hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    const sizes: Promise<number>[] = [];
    page.on("request", (request) =>
      sizes.push(request.sizes().then((size) => size.responseHeadersSize + size.responseBodySize)),
    );
    await page.goto(url);
    await page.locator(".search__results a").first().waitFor();
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  } finally {
    await page.close();
  }
}
