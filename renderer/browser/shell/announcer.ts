import { addLiveElement } from "./page.ts";

/** A screen reader says the title after a full load. This has it do the same after a swap. */
export function announceNavigations(): void {
  const announcer = addLiveElement("site-announcer");
  addEventListener("site:navigated", () => (announcer.textContent = document.title));
}
