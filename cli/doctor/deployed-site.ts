import pLimit from "p-limit";
import { messageOf } from "../../content-cache/errors.ts";

const TIMEOUT_MS = 15_000;
const REQUESTS_AT_ONCE = 4;

export interface Answer {
  /** 0 when there was no answer. `text` then says why. */
  status: number;
  headers: Headers;
  text: string;
}

/** Asks the site for a path, or another host for a full address. It follows no redirect, and never throws. */
export type Ask = (address: string, init?: RequestInit) => Promise<Answer>;

export function asking(origin: string): Ask {
  const limit = pLimit(REQUESTS_AT_ONCE);
  return (address, init) =>
    limit(async () => {
      try {
        const url = address.startsWith("/") ? origin + address : address;
        const response = await fetch(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
        return { status: response.status, headers: response.headers, text: await response.text() };
      } catch (error) {
        return { status: 0, headers: new Headers(), text: messageOf((error instanceof Error && error.cause) || error) };
      }
    });
}

/** Completes "/path …". */
export function outcomeOf({ status, headers, text }: Answer): string {
  if (status === 0) return `did not answer (${text})`;
  const location = headers.get("location");
  return location ? `answers ${status} and leads to ${location}` : `answers ${status}`;
}

/** At most `most` items, evenly spaced, so that every part of a large site is met. */
export const spread = <T>(items: T[], most: number): T[] =>
  items.filter((_, index) => index % Math.ceil(items.length / most) === 0);
