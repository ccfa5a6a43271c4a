// The parts of a deployed site that run code. No check starts a publish or stores a submission.
import type { Problem } from "../../content-cache/errors.ts";
import { PREVIEW_PATH, RELAY_PATH } from "../../renderer/definition/reserved-paths.ts";
import { CHECK_EVENT, checkProof } from "../../services/relay/relay.ts";
import { type Ask, outcomeOf } from "./deployed-site.ts";
import { error, warning } from "./finding.ts";

const START_FUNCTION = "Deploy the function in dist.host/; behind nginx, start dist.host/server.mjs.";
const MAX_QUOTED = 300;

/** `origin` is that of a separate preview host, or empty. */
export async function previewFaults(ask: Ask, origin: string): Promise<Problem[]> {
  const exit = await ask(`${origin}${PREVIEW_PATH}/exit`);
  if (exit.status !== 302 || !exit.headers.has("set-cookie")) {
    const fault = `Editors cannot preview: ${origin}${PREVIEW_PATH}/exit ${outcomeOf(exit)}.`;
    return [error("preview-down", PREVIEW_PATH, fault, START_FUNCTION)];
  }
  // Prismic knows no such draft, so a working function shows the published page and ends the preview.
  const page = await ask(`${origin}/`, { headers: { cookie: "site-preview=site-doctor" } });
  if (!page.headers.get("cache-control")?.includes("no-store")) {
    const fault = "A page that is asked for with a preview cookie does not reach the preview function.";
    return [error("preview-down", "/", fault, "Deploy the host's rules, and let no cache stand in front of them.")];
  }
  if (page.headers.has("set-cookie")) return [];
  const cure = "Check PRISMIC_ENDPOINT and PRISMIC_ACCESS_TOKEN on the host, and read the function's log.";
  return [warning("preview-without-prismic", "/", "The preview function may not be able to reach Prismic.", cure)];
}

export async function relayFaults(ask: Ask, secret: string | undefined): Promise<Problem[]> {
  const body = JSON.stringify({ type: CHECK_EVENT, proof: secret && (await checkProof(secret)) });
  const answer = await ask(RELAY_PATH, { method: "POST", body, headers: { "content-type": "application/json" } });
  const isRelay = answer.headers.get("content-type")?.startsWith("text/plain") && answer.text.length <= MAX_QUOTED;
  if (isRelay && answer.status === (secret ? 200 : 401)) return [];
  const recover = "Prismic disables a webhook after five failures: enable it again under Settings, Webhooks.";
  const fail = (fault: string, cure: string): Problem[] => [
    error("relay-down", RELAY_PATH, `The webhook relay cannot start a publish: ${fault}`, `${cure} ${recover}`),
  ];
  if (isRelay && answer.status === 401)
    return fail("the host's PRISMIC_WEBHOOK_SECRET differs from the one here.", "Use Prismic's in both places.");
  if (isRelay && [502, 503].includes(answer.status))
    return fail(answer.text.trim(), "Correct the function's variables on the host.");
  return fail(`${RELAY_PATH} ${outcomeOf(answer)}.`, START_FUNCTION);
}

export async function healthFaults(ask: Ask, backendUrl: string): Promise<Problem[]> {
  const address = `${backendUrl}/health`;
  const answer = await ask(address);
  const isJson = answer.headers.get("content-type")?.includes("json");
  if (answer.status === 200 && isJson) return [];
  if (answer.status === 503 && isJson) {
    const fault = `The backend cannot take forms. It says: ${answer.text.slice(0, MAX_QUOTED)}`;
    return [error("backend-down", address, fault, "Read its log, and check its SITE_URL, disk and database.")];
  }
  const cure = "Start the backend, and check `backend` in site/site.config.ts.";
  return [error("backend-down", address, `Forms cannot be sent: the backend's ${address} ${outcomeOf(answer)}.`, cure)];
}
