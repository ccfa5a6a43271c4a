import { addressOf } from "./prefetch.ts";

/** A jump within the page would leave a menu open over its target. */
export function closePopoversOnJump(): void {
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>("a[href]");
    if (link && addressOf(link.href) === addressOf(location.href))
      link.closest<HTMLElement>("[popover]")?.hidePopover?.();
  });
}
