import type { Mount } from "../islands/hydrate.tsx";
import { chunkFailed, importChunk } from "./chunks.ts";
import { beginLoad, endLoad } from "./progress.ts";

const CONTROL = "button,[type=button],[role=button],[role=tab],[role=switch]";
const NATIVE_CONTROL = "a[href],[popovertarget],[commandfor],:is(input,form button):not([type=button])";
/** Any other form would put its answers in the URL, or post them to a static file. */
const NATIVE_FORM = '[method=dialog],[method=post][action]:not([action=""],[action^="#"])';

/** Hydrates when its `data-on` says so, and unmounts when it leaves the document. */
export class SiteIsland extends HTMLElement {
  #starting: Promise<void> | undefined;
  #unmount: (() => void) | undefined;
  /** The types of event that wait for hydration. */
  #held = new Set<string>();
  #observer = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#start(),
    { rootMargin: "200px" },
  );

  connectedCallback(): void {
    const start = (): void => void this.#start();
    // Once, or a moving pointer would ask for a failed script again and again.
    this.addEventListener("pointerover", start, { once: true });
    this.addEventListener("focusin", start);
    this.addEventListener("click", (event) => this.#onClick(event), true);
    this.addEventListener("submit", (event) => this.#onSubmit(event), true);
    if (this.dataset.on === "load") start();
    if (this.dataset.on === "visible") this.#observer.observe(this);
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
    this.#unmount?.();
  }

  #onClick(event: Event): void {
    const control = (event.target as Element).closest<HTMLElement>(CONTROL);
    if (control && !control.matches(NATIVE_CONTROL)) void this.#hold(event, () => control.click());
  }

  #onSubmit(event: SubmitEvent): void {
    const form = event.target as HTMLFormElement;
    if (!form.matches(NATIVE_FORM)) void this.#hold(event, () => form.requestSubmit(event.submitter));
  }

  /** Before hydration, keeps the first event of a type for later, and drops impatient repeats. */
  async #hold(event: Event, replay: () => void): Promise<void> {
    if (this.hasAttribute("data-ready")) return;
    event.preventDefault();
    // React listens on this element from the start of hydration, and must not get the event twice.
    event.stopImmediatePropagation();
    if (this.#held.has(event.type)) return;
    this.#held.add(event.type);
    beginLoad();
    await this.#start();
    endLoad();
    this.#held.delete(event.type);
    if (this.hasAttribute("data-ready") && this.isConnected) replay();
  }

  #start(): Promise<void> {
    return (this.#starting ??= this.#hydrate());
  }

  async #hydrate(): Promise<void> {
    const url = this.dataset.src as string;
    try {
      const { default: mount } = await importChunk<{ default: Mount }>(url);
      if (!this.isConnected) return;
      this.#unmount = await mount(this);
      if (!this.isConnected) this.#unmount();
    } catch (error) {
      this.#starting = undefined;
      if (this.isConnected) chunkFailed(url, error);
    }
  }
}
