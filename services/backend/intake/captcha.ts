import { z } from "zod";
import type { SpamReason } from "../../../renderer/staff/schema-types.ts";
import { describeFailure, type Log } from "../log.ts";
import type { Settings } from "../settings.ts";

const ACTION = "submit";
const TIMEOUT_MS = 5000;
/** The token has expired or was used, and the visitor can get another. */
const STALE_TOKEN = "timeout-or-duplicate";
/** Google gives this code for a forged token and for a wrong secret alike: https://github.com/cubecart/v6/issues/3683 */
const BAD_TOKEN_OR_SECRET = "invalid-input-response";

const verdict = z.object({
  success: z.boolean(),
  hostname: z.string().optional(),
  action: z.string().optional(),
  score: z.number().optional(),
  "error-codes": z.array(z.string()).default([]),
});

/** Null passes. Only what a visitor can put right is refused; the rest is stored as possible spam. */
export type CheckCaptcha = (token: string | null | undefined) => Promise<SpamReason | "refused" | null>;

interface Options {
  settings: Settings;
  version: number | undefined;
  /** Those of the pages that may show a form. */
  origins: string[];
  log: Log;
}

export function createCaptchaCheck({ settings, version, origins, log }: Options): CheckCaptcha {
  const { SITE_CAPTCHA_SECRET: secret, SITE_CAPTCHA_VERIFY_URL: url, SITE_CAPTCHA_MIN_SCORE: leastScore } = settings;
  const hostnames = origins.map((origin) => new URL(origin).hostname);
  if (!secret) log("A captcha is configured but SITE_CAPTCHA_SECRET is not set, so no token can be checked.");

  function unchecked(reason: string): SpamReason {
    const hint = reason.includes(BAD_TOKEN_OR_SECRET) ? " If every token fails so, SITE_CAPTCHA_SECRET is wrong." : "";
    log(`Could not check a captcha token (${reason}).${hint}`);
    return "CAPTCHA_UNCHECKED";
  }

  return async (token) => {
    if (!token) return "CAPTCHA_MISSING";
    if (!secret) return "CAPTCHA_UNCHECKED";
    try {
      const body = new URLSearchParams({ secret, response: token });
      const response = await fetch(url, { method: "POST", body, signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) return unchecked(`status ${response.status}`);
      const { success, hostname = "", action, score = 0, "error-codes": codes } = verdict.parse(await response.json());
      if (!success) return codes.includes(STALE_TOKEN) ? "refused" : unchecked(codes.join(", "));
      const convincing = hostnames.includes(hostname) && (version !== 3 || (action === ACTION && score >= leastScore));
      return convincing ? null : "CAPTCHA_SUSPECT";
    } catch (error) {
      return unchecked(describeFailure(error));
    }
  };
}
