import type { CDPSession, Page } from "@playwright/test";

const sessions = new WeakMap<Page, CDPSession>();

/** Sets the browser's own font size, as a visitor does in its settings. Media queries in rem follow it. */
export async function setTextSize(page: Page, percent: number) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  const size = (16 * percent) / 100;
  await session.send("Page.setFontSizes", { fontSizes: { standard: size, fixed: size } });
  await page.waitForFunction((size) => getComputedStyle(document.documentElement).fontSize === `${size}px`, size);
}

/** What keeps the page from being read without scrolling sideways, each with the text at fault. */
export function reflowFaults(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const faults = new Set<string>();
    const { clientWidth, scrollWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.add(`scrolls sideways by ${scrollWidth - clientWidth} px`);

    /** The nearest box that paints or clips. Null for text that is hidden, or in a box made to scroll by keyboard. */
    function frameOf(element: Element): DOMRect | null {
      let frame: DOMRect | undefined;
      for (let box: Element | null = element; box; box = box.parentElement) {
        const { clipPath, overflowX, backgroundColor, display } = getComputedStyle(box);
        if (clipPath !== "none" || (overflowX === "auto" && box.matches("[tabindex='0']"))) return null;
        if (display !== "inline" && (overflowX !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)"))
          frame ??= box.getBoundingClientRect();
      }
      return frame ?? document.documentElement.getBoundingClientRect();
    }
    const sticksOut = (box: DOMRect, frame: DOMRect) =>
      box.left < Math.max(frame.left, 0) - 1 || box.right > Math.min(frame.right, clientWidth) + 1;

    // Only a word too long for any phone may break. A shorter one that does is in a column that is too narrow.
    const WORD_OR_NUMBER = /(?<!\S)(\$?\d[\d,.]*\d%?|\p{L}{2,9})(?=[.,:?]?(\s|$))/gu;
    const PHONE_NUMBER = /(\(\d{3}\)\s|\d{3}\p{Pd})\d{3}\p{Pd}\d{4}/gu;

    const range = document.createRange();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode as Text;
      const frame = node.data.trim() && node.parentElement.checkVisibility() && frameOf(node.parentElement);
      if (!frame) continue;
      const report = (fault: string) => faults.add(`${fault}: ${node.data.trim().slice(0, 50)}`);
      range.selectNode(node);
      const lines = [...range.getClientRects()];
      if (lines.some((line) => sticksOut(line, frame))) report("sticks out");
      if (lines.length < 2) continue;
      for (const { 0: word, index } of [...node.data.matchAll(WORD_OR_NUMBER), ...node.data.matchAll(PHONE_NUMBER)]) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) report(`"${word}" breaks`);
      }
    }
    for (const control of document.querySelectorAll("input, select, textarea, button, img, video, iframe")) {
      const frame = control.checkVisibility() && frameOf(control.parentElement) && frameOf(control);
      if (frame && sticksOut(control.getBoundingClientRect(), frame))
        faults.add(`sticks out: ${control.outerHTML.slice(0, 80)}`);
    }
    return [...faults];
  });
}
