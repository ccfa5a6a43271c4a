// On a phone, what a tool says after a press is often off the screen. Call these for a press, never for a restored state.

/** Scrolls as little as will show the element. One that is taller than the screen is shown from its beginning. */
export function reveal(element: Element | null | undefined): void {
  if (!element) return;
  element.scrollIntoView({ block: "nearest" });
  if (element.getBoundingClientRect().top < 0) element.scrollIntoView({ block: "start" });
}

/** Shows a control's error, with as much of its question as there is room for. */
export function revealError(control: Element | null): void {
  const question = control?.closest(".tool-field, [role=radiogroup]");
  reveal(question);
  reveal(question?.querySelector(".tool-error"));
}
