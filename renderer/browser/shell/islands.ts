import type { Mount } from "../islands/hydrate.tsx";
import { chunkFailed, importChunk } from "./chunks.ts";
import { clearNotice, showNotice } from "./notice.ts";
import { beginLoad, endLoad } from "./progress.ts";
import { SLOW_MS } from "./time-limit.ts";

const CONTROL = "button,[type=button],[role=button],[role=tab],[role=switch]";
const NATIVE_CONTROL = "a[href],[popovertarget],[commandfor],:is(input,form button):not([type=button])";
/** Forms that work before hydration. Any other would put its answers in the URL, or post them to a static file. */
const NATIVE_FORM = '[method=dialog],[method=post][action]:not([action=""],[action^="#"])';

export const isReady = (island: Element): boolean => island.matches("[data-ready]");

/** Hydrates when its `data-on` says so, and unmounts when it leaves the document. */
export class SiteIsland extends HTMLElement {
  /** Resolves once the island has hydrated, or has failed to. */
  declare start: () => Promise<void>;
  declare stop: () => void;

  // Its state is in closures: rewritten for Safari 15, private fields cost 200 bytes more.
  connectedCallback(): void {
    const url = this.dataset.src as string;
    /** The server's HTML, unless the browser has translated it already. */
    const firstSeen = this.innerHTML;
    /** The types of event that wait for hydration. */
    const held = new Set<string>();
    let starting: Promise<void> | undefined;
    let unmount: (() => void) | undefined;
    /** Whether the visitor has been told that it is slow, or has failed. */
    let hasNotice = false;

    const hydrate = async (): Promise<void> => {
      try {
        const { default: mount } = await importChunk<{ default: Mount }>(url);
        if (!this.isConnected) return;
        unmount = await mount(this, firstSeen);
        if (!this.isConnected) unmount();
        else if (hasNotice) clearNotice();
      } catch (error) {
        starting = undefined;
        hasNotice = true;
        if (this.isConnected) chunkFailed(url, error, start);
      }
    };
    const start = (this.start = () => (starting ??= hydrate()));

    /** Before hydration, keeps the first click or submit for later, and drops impatient repeats. */
    const hold = async (event: Event): Promise<void> => {
      const { type } = event;
      const [selector, native] = type === "click" ? [CONTROL, NATIVE_CONTROL] : ["form", NATIVE_FORM];
      const target = (event.target as Element).closest(selector);
      if (!target || target.matches(native) || isReady(this)) return;
      event.preventDefault();
      // React listens on this element from the start of hydration, and must not get the event twice.
      event.stopImmediatePropagation();
      if (held.has(type)) return;
      held.add(type);
      beginLoad();
      const timer = setTimeout(() => {
        hasNotice = true;
        if (this.isConnected) showNotice("slow");
      }, SLOW_MS);
      await start();
      clearTimeout(timer);
      endLoad();
      held.delete(type);
      // A copy of the event, because Safari 15 has no `requestSubmit`.
      if (isReady(this) && this.isConnected) target.dispatchEvent(new (event.constructor as typeof Event)(type, event));
    };

    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && start(),
      { rootMargin: "200px" },
    );
    this.stop = () => {
      observer.disconnect();
      if (hasNotice) clearNotice();
      unmount?.();
    };
    // Once, or a moving pointer would ask for a failed script again and again.
    this.addEventListener("pointerover", start, { once: true });
    this.addEventListener("focusin", start);
    this.addEventListener("click", hold, true);
    this.addEventListener("submit", hold, true);
    // The visitor may have begun typing before the shell arrived.
    if (this.dataset.on === "load" || this.matches(":focus-within")) void start();
    if (this.dataset.on === "visible") observer.observe(this);
  }

  disconnectedCallback(): void {
    this.stop();
  }
}
