import type { Delivery, Submission } from "../../../renderer/staff/schema-types.ts";
import { WEBHOOK } from "../database/deliveries.ts";
import { describeFailure } from "../log.ts";
import { recipientsOf, type Settings } from "../settings.ts";
import { Courier, type CourierOptions } from "./courier.ts";
import { mailChannel } from "./mail.ts";
import { webhookChannel } from "./webhook.ts";

export interface Outbox {
  /** The deliveries to commit with a new submission. */
  plan(submission: Pick<Submission, "formId" | "spamReason">): Pick<Delivery, "target" | "status">[];
  /** Sends what is due. */
  wake(): void;
  close(): Promise<void>;
}

/** The queue is in the database, so an outage or a restart loses no mail and no webhook. */
export async function startOutbox(settings: Settings, inboxUrl: string, options: CourierOptions): Promise<Outbox> {
  const { SITE_SMTP_URL: smtpUrl, SITE_WEBHOOK_URL: webhookUrl, SITE_WEBHOOK_SECRET: secret } = settings;
  const from =
    settings.SITE_NOTIFY_FROM ?? [...settings.SITE_NOTIFY_TO, ...settings.recipientsByForm.values()].flat()[0];
  const couriers = [
    ...(smtpUrl && from ? [mailChannel({ url: smtpUrl, from, inboxUrl, now: options.now })] : []),
    ...(webhookUrl && secret ? [webhookChannel(webhookUrl, secret)] : []),
  ].map((channel) => new Courier(channel, options));
  const wake = (): void => couriers.forEach((courier) => courier.wake());

  await options.deliveries
    .resume((formId) => recipientsOf(settings, formId))
    .catch((error: unknown) => options.log(`The outbox could not use the database (${describeFailure(error)}).`));
  wake();
  return {
    plan: ({ formId, spamReason }) => [
      // Mail holds no answers, and is how a person learns that possible spam waits for them.
      ...recipientsOf(settings, formId).map((target) => ({ target, status: "PENDING" as const })),
      ...(webhookUrl ? [{ target: WEBHOOK, status: spamReason ? ("HELD" as const) : ("PENDING" as const) }] : []),
    ],
    wake,
    close: async () => void (await Promise.all(couriers.map((courier) => courier.close()))),
  };
}
