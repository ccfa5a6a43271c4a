// With the shell, this script stays within the budget of a page that has no islands. Its markup is in templates.
import type { Mount } from "../../browser/islands/hydrate.tsx";

/** The gallery is an island, and so is each example in it, which the shell starts as it comes into view. */
const mount: Mount = async (island) => {
  if (!island.dataset.editor) void showThumbnails(island);
  // Inside a frame there can be an editor, so the gallery hands its place to the island that speaks to it.
  else if (parent !== window) {
    island.dataset.src = island.dataset.editor;
    island.replaceWith(island.cloneNode());
  }
  return () => {};
};

export default mount;

/** A frame gives an example real media queries. It holds the example's HTML and the site's styles, and no script. */
async function showThumbnails(entry: Element): Promise<void> {
  const { href, hash } = entry.querySelector("a") as HTMLAnchorElement;
  const thumbnails = entry.querySelector("template") as HTMLTemplateElement;
  const page = thumbnails.cloneNode() as HTMLTemplateElement;
  page.innerHTML = await (await fetch(href)).text();
  const parts = page.content.querySelectorAll(`[rel=stylesheet], ${hash} > [data-specimen]`);
  thumbnails.replaceWith(thumbnails.content);
  for (const frame of entry.querySelectorAll("iframe")) {
    frame.srcdoc = frame.dataset.start + [...parts].map((part) => part.outerHTML).join("");
    frame.onload = () => {
      const { body } = frame.contentDocument as Document;
      const box = frame.parentElement as HTMLElement;
      // Fonts and lazy images change the height later, and the window's width changes the scale.
      const fit = new ResizeObserver(() =>
        requestAnimationFrame(() => {
          const scale = box.clientWidth / frame.offsetWidth;
          const height = body.offsetHeight;
          frame.style.height = `${height}px`;
          frame.style.scale = `${scale}`;
          box.style.height = `${height * scale}px`;
        }),
      );
      fit.observe(box);
      fit.observe(body);
    };
  }
}
