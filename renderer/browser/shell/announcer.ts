import { addElement } from "./page.ts";

/** A screen reader says the title after a full load. This has it do the same after a swap. */
export function announceNavigations(): void {
  const announcer = addElement("site-announcer");
  announcer.ariaLive = "polite";
  addEventListener("site:navigated", () => (announcer.textContent = document.title));
}
