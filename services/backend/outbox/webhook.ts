import { Webhook } from "standardwebhooks";
import { type DueDelivery, WEBHOOK } from "../database/deliveries.ts";
import type { Channel } from "./channel.ts";

/** With the second that follows it, even a receiver that hangs is tried again within 10 s. */
const FIRST_TIMEOUT_MS = 8000;
const LATER_TIMEOUT_MS = 30_000;
const AT_ONCE = 8;

function payloadOf({ id, formId, formTitle, receivedAt, lang, source, entries }: DueDelivery): object {
  return {
    type: "submission.received",
    timestamp: receivedAt,
    data: {
      id,
      formId,
      formTitle,
      lang,
      source: { ...source, utm: Object.fromEntries(source.utm.map(({ name, value }) => [name, value])) },
      answers: Object.fromEntries(entries.map(({ name, value }) => [name, value])),
      entries,
    },
  };
}

/** Posts each submission as https://www.standardwebhooks.com describes. */
export function webhookChannel(url: string, secret: string): Channel {
  const signer = new Webhook(secret);

  async function post(delivery: DueDelivery): Promise<Response> {
    const body = JSON.stringify(payloadOf(delivery));
    const sentAt = new Date();
    const timeout = AbortSignal.timeout(delivery.attempts === 0 ? FIRST_TIMEOUT_MS : LATER_TIMEOUT_MS);
    const headers = {
      "content-type": "application/json",
      "webhook-id": delivery.id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
      "webhook-signature": signer.sign(delivery.id, sentAt, body),
    };
    // Following a redirect would turn the post into a GET, whose 200 would count as delivered.
    return fetch(url, { method: "POST", headers, body, redirect: "manual", signal: timeout });
  }

  return {
    name: "webhook",
    lookAhead: AT_ONCE,
    concurrency: AT_ONCE,
    group: (due) => due.map((delivery) => [delivery]),
    async send([delivery]) {
      const response = delivery && (await post(delivery));
      await response?.body?.cancel();
      return new Map(response?.ok ? [] : [[WEBHOOK, `status ${response?.status}`]]);
    },
    close() {},
  };
}
