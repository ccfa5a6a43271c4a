import type { Mount } from "../../browser/islands/hydrate.tsx";

/** Shows a page of examples in a frame of the chosen width, where media queries apply and islands work. */
const mount: Mount = async (island) => {
  const examples = document.getElementById("examples") as HTMLElement;
  const frame = island.querySelector("iframe") as HTMLIFrameElement;
  // The page around the frame has the switch already.
  if (parent !== window) island.firstElementChild?.remove();

  function show(): void {
    const width = island.querySelector<HTMLInputElement>(":checked")?.value;
    examples.hidden = Boolean(width);
    frame.style.display = width ? "block" : "none";
    if (!width) return;
    frame.style.width = `${width}px`;
    frame.src ||= location.href;
  }
  island.addEventListener("change", show);
  show();
  island.dataset.ready = "";
  return () => island.removeEventListener("change", show);
};

export default mount;
