import { selectAll } from "./page.ts";
import { addressOf } from "./prefetch.ts";

/** An open menu would hide the target of a jump within the page, or the link that Tab has moved on to. */
export function closePopoversOnLeaving(): void {
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a[href]");
    if (link && addressOf(link.href) === addressOf(location.href))
      link.closest<HTMLElement>("[popover]")?.hidePopover?.();
  });
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab") for (const popover of selectAll("[popover=auto]:not(:focus-within)")) popover.hidePopover?.();
  });
}
