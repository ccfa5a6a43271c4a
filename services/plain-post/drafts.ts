import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Page, respond } from "./show-form.tsx";

const LIFETIME_MS = 3_600_000;
/** Room for the largest page, which carries three files of 10 MB, beside many ordinary ones. */
const MOST_BYTES = 64_000_000;

export const redirect = (location: string): Response => new Response(null, { status: 303, headers: { location } });

/**
 * A browser cannot go Back to the answer to a post without posting again. So a form that is shown again waits here, at
 * an address of its own that nobody can guess. Each step of one form replaces the last, so Back never shows older answers.
 */
export class Drafts {
  /** A string is where to go next: the form has been sent. */
  readonly #held = new LRUCache<string, { status: number; body: Buffer<ArrayBuffer> } | string>({
    ttl: LIFETIME_MS,
    maxSize: MOST_BYTES,
    sizeCalculation: (draft) => 1000 + (typeof draft === "string" ? draft : draft.body).length,
  });

  /** The token that a post brought, if it is one of ours, or else a new one. */
  tokenFor(posted: string | undefined): string {
    return posted && this.#held.has(posted) ? posted : randomBytes(16).toString("base64url");
  }

  /** False when the page is too large to hold. */
  hold(token: string, { status, html }: Page): boolean {
    return this.#held.set(token, { status, body: Buffer.from(html) }).has(token);
  }

  /** Drops the answers. True if there were any: the next visit to their address then leads to `location`, once. */
  close(token: string, location: string): boolean {
    return this.#held.has(token) && Boolean(this.#held.set(token, location));
  }

  open(token: string): Response | undefined {
    const draft = this.#held.get(token);
    if (typeof draft === "string") {
      this.#held.delete(token);
      return redirect(draft);
    }
    // The browser may keep it for Back, which then works while the line is down.
    return draft && respond({ status: draft.status, html: draft.body }, { "cache-control": "private, no-cache" });
  }
}
