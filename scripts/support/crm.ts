// A stand-in for a CRM, as a process that can be killed: `crm.ts PORT FILE`, with SITE_WEBHOOK_SECRET set.
// It checks each signature with the library of Standard Webhooks, and adds the lead to FILE as a line of JSON.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { listen } from "../../services/listen.ts";

export interface Received {
  webhookId: string;
  id: string;
  name: string;
}

const [port, file = ""] = process.argv.slice(2);
const webhook = new Webhook(process.env.SITE_WEBHOOK_SECRET ?? "");

const { url } = await listen(
  async (request) => {
    const headers = Object.fromEntries(request.headers);
    const { data } = webhook.verify(await request.text(), headers) as {
      data: { id: string; answers: { name: string } };
    };
    const received: Received = { webhookId: headers["webhook-id"] ?? "", id: data.id, name: data.answers.name };
    appendFileSync(file, `${JSON.stringify(received)}\n`);
    // A kill in this moment leaves a lead that has arrived and was never acknowledged.
    await sleep(10);
    return new Response(null, { status: 204 });
  },
  { port: Number(port) },
);
console.log(url);
