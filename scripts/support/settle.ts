import type { Page } from "@playwright/test";

/** Waits until fonts and images are in, so that a picture of the page is whole. */
export const settle = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    for (const image of document.images) image.loading = "eager";
    await Promise.allSettled([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  });
