import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { messageOf, SiteError } from "../errors.ts";
import { type Endpoint, repositoryName } from "../source/endpoint.ts";
import { TransientError } from "../source/guarded-fetch.ts";
import { PATIENT, retrying } from "../source/retry.ts";

type Service = "customtypes" | "asset-api" | "migration";

/** Codes of the failures after which it is certain that Prismic stored nothing. */
export const REFUSED = "write-refused";
export const EXISTS = "already-exists";

/** The Asset and Migration APIs take one request a second. */
const PACE_MS = 1100;
const TIMEOUT_MS = 120_000;
const RUN_AGAIN = "Run the command again: it carries on where it stopped.";

interface Call<T> {
  /** Completes "Could not …". */
  purpose: string;
  method?: "POST" | "PUT";
  body?: object | FormData;
  /** A second request might make a second copy, so it is repeated only when Prismic asks for that. */
  creates?: boolean;
  reply: z.ZodType<T>;
}

/** Prismic's Custom Types, Asset and Migration APIs. The client's own `migrate` cannot resume after a failure. */
export class WriteApi {
  readonly repository: string;
  readonly #token: string;
  /** Of a stand-in, which answers at `/<service>/…`. */
  readonly #localOrigin: string | undefined;
  #nextRequestAt = 0;

  constructor({ url }: Endpoint, token: string | undefined) {
    const name = repositoryName(url);
    const { hostname, origin } = new URL(url);
    if (!name && !["127.0.0.1", "localhost", "[::1]"].includes(hostname)) {
      throw new SiteError("usage", "bad-endpoint", `${url} does not name a Prismic repository.`, {
        hint: "Give the repository's name with --endpoint.",
      });
    }
    this.#token = token?.trim().replace(/^Bearer\s+/i, "") ?? "";
    if (!/^[\x21-\x7e]+$/.test(this.#token)) {
      const fault = this.#token ? "holds a space or another character that no token has" : "is not set";
      throw new SiteError("usage", "no-write-token", `PRISMIC_WRITE_TOKEN ${fault}.`, {
        hint: "Make a token under Settings, API & Security, Write APIs, and put it in .env.",
      });
    }
    this.repository = name ?? "local";
    this.#localOrigin = name ? undefined : origin;
  }

  call<T>(service: Service, path: string, call: Call<T>): Promise<T> {
    const url = (this.#localOrigin ? `${this.#localOrigin}/${service}` : `https://${service}.prismic.io`) + path;
    return retrying(PATIENT, async () => {
      if (!this.#localOrigin && service !== "customtypes") await this.#waitForTurn();
      const { status, headers, text } = await this.#send(url, call);
      if (status >= 300) throw this.#refusal(call, status, text, Number(headers.get("retry-after")) * 1000 || 0);
      const { data, error } = call.reply.safeParse(parseJson(text));
      if (error) throw failure(call, "not-prismic", `${url} did not answer as Prismic does`);
      return data;
    });
  }

  async #waitForTurn(): Promise<void> {
    await sleep(Math.max(0, this.#nextRequestAt - Date.now()));
    this.#nextRequestAt = Date.now() + PACE_MS;
  }

  async #send(url: string, call: Call<unknown>): Promise<{ status: number; headers: Headers; text: string }> {
    const { method, body } = call;
    const isJson = body && !(body instanceof FormData);
    try {
      const response = await fetch(url, {
        method,
        headers: {
          repository: this.repository,
          authorization: `Bearer ${this.#token}`,
          ...(isJson && { "content-type": "application/json" }),
        },
        body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { status: response.status, headers: response.headers, text: await response.text() };
    } catch (error) {
      throw passing(call, "unreachable", messageOf((error instanceof Error && error.cause) || error));
    }
  }

  #refusal(call: Call<unknown>, status: number, text: string, retryAfterMs: number): SiteError {
    const said = text
      .replaceAll(this.#token, "[hidden]")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .slice(0, 1000);
    const reason = `Prismic answered ${status}${said && ` ${said}`}`;
    if (status === 429) return new TransientError(REFUSED, `Could not ${call.purpose}: ${reason}`, retryAfterMs);
    if (status >= 500 || status === 408) return passing(call, "bad-status", reason);
    if (status === 401 || status === 403)
      return failure(call, REFUSED, reason, `Set PRISMIC_WRITE_TOKEN to a write token of ${this.repository}.`);
    const exists = status === 409 || /already exists/i.test(text);
    return failure(call, exists ? EXISTS : REFUSED, reason, `Correct what it names. ${RUN_AGAIN}`);
  }
}

const failure = ({ purpose }: Call<unknown>, code: string, reason: string, hint = RUN_AGAIN): SiteError =>
  new SiteError("service", code, `Could not ${purpose}: ${reason}`, { hint });

/** A failure that may pass, and after which nobody knows what was stored. */
const passing = (call: Call<unknown>, code: string, reason: string): SiteError =>
  call.creates ? failure(call, code, reason) : new TransientError(code, `Could not ${call.purpose}: ${reason}`);

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
