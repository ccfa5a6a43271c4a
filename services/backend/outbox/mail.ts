import { createHash } from "node:crypto";
import { createTransport } from "nodemailer";
import { describeFailure } from "../log.ts";
import type { DueDelivery } from "../database/deliveries.ts";
import type { Channel } from "./channel.ts";

/** Possible spam waits this long for company, so that a robot cannot flood anyone's mailbox. */
const POSSIBLE_SPAM_WAIT_MS = 60 * 60_000;
const SMTP_TIMEOUT_MS = 20_000;

interface Options {
  url: string;
  from: string;
  inboxUrl: string;
  now: () => number;
}

/** As nodemailer reports a recipient that the server turned down. */
interface Rejections {
  rejectedErrors?: { recipient?: string }[];
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

const idsOf = (due: DueDelivery[]): string => [...new Set(due.map(({ id }) => id))].sort().join();

/** Mail is not private, so it names the forms and nothing that a visitor typed. */
function message(due: DueDelivery[], inboxUrl: string): { subject: string; text: string } {
  const lines = due.map(({ formTitle, receivedAt, spamReason }) => {
    return `- ${formTitle}, ${receivedAt.slice(0, 16).replace("T", " ")} UTC${spamReason ? " (possible spam)" : ""}`;
  });
  return {
    subject: due.length === 1 ? `New submission: ${due[0]?.formTitle}` : `${due.length} new submissions`,
    text: `${lines.join("\n")}\n\nThe answers are in the staff inbox:\n${inboxUrl}\n`,
  };
}

export function mailChannel({ url, from, inboxUrl, now }: Options): Channel {
  const transport = createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  const isWorthSending = ({ spamReason, receivedAt }: DueDelivery): boolean =>
    !spamReason || now() - Date.parse(receivedAt) >= POSSIBLE_SPAM_WAIT_MS;

  return {
    name: "notification",
    lookAhead: 200,
    concurrency: 1,
    /** One message tells of all that waits for a recipient. Recipients with the same news share it. */
    group(due) {
      const byRecipient = groupBy(due, ({ target }) => target).filter((news) => news.some(isWorthSending));
      return groupBy(byRecipient, idsOf).map((shared) => shared.flat());
    },
    async send(due) {
      const to = [...new Set(due.map(({ target }) => target))];
      const news = due.filter(({ target }) => target === to[0]);
      // The same on a retry, so that a mailbox can tell a repeat.
      const messageId = `<${createHash("sha256").update(idsOf(due)).digest("hex").slice(0, 32)}@${new URL(inboxUrl).hostname}>`;
      // It resolves when even one recipient was accepted, and rejects with the same list when none was.
      const sent = await transport
        .sendMail({ from, to, messageId, ...message(news, inboxUrl) })
        .catch((error: Rejections) => (error.rejectedErrors?.length === to.length ? error : Promise.reject(error)));
      const { rejectedErrors = [] } = sent as Rejections;
      return new Map(rejectedErrors.map((error) => [error.recipient?.toLowerCase() ?? "", describeFailure(error)]));
    },
    close: () => transport.close(),
  };
}
