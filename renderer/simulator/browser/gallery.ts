// With the shell, this script stays within the budget of a page that has no islands. Its markup is the page's template.
import type { Mount } from "../../browser/islands/hydrate.tsx";

const mount: Mount = async (gallery) => {
  // Inside a frame there can be an editor, so the island hands its place to the one that speaks to it.
  if (parent !== window) {
    const editor = gallery.cloneNode() as HTMLElement;
    editor.dataset.src = gallery.dataset.editor;
    gallery.replaceWith(editor);
  }
  const template = gallery.querySelector("template") as HTMLTemplateElement;
  const near = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (!isIntersecting) continue;
        near.unobserve(target);
        void showThumbnails(target, template);
      }
    },
    { rootMargin: "400px" },
  );
  for (const entry of gallery.querySelectorAll("[data-example]")) near.observe(entry);
  return () => near.disconnect();
};

export default mount;

/** A frame gives an example real media queries. It holds the example's HTML and the site's styles, and no script. */
async function showThumbnails(entry: Element, template: HTMLTemplateElement): Promise<void> {
  const { href, hash } = entry.querySelector("a") as HTMLAnchorElement;
  const page = new DOMParser().parseFromString(await (await fetch(href)).text(), "text/html");
  const parts = page.querySelectorAll(`head > [rel=stylesheet], ${hash} > [data-specimen]`);
  entry.append(template.content.cloneNode(true));
  for (const frame of entry.querySelectorAll("iframe")) {
    frame.srcdoc = `<!doctype html><html style="overflow:hidden">${[...parts].map((part) => part.outerHTML).join("")}`;
    frame.onload = () => {
      const { body } = frame.contentDocument as Document;
      const box = frame.parentElement as HTMLElement;
      // Fonts and lazy images change the height later, and the window's width changes the scale.
      const fit = new ResizeObserver(() =>
        requestAnimationFrame(() => {
          const scale = box.clientWidth / frame.offsetWidth;
          // The limit stops an example that is sized by the window from growing with its frame for ever.
          const height = Math.min(body.lastElementChild?.getBoundingClientRect().bottom ?? 0, 9999);
          frame.style.height = `${height}px`;
          frame.style.scale = `${scale}`;
          box.style.height = `${height * scale}px`;
        }),
      );
      for (const element of [box, ...body.children]) fit.observe(element);
    };
  }
}
