import type { Handler } from "../handler.ts";
import { reply } from "./reply.ts";
import { openWorkflow, type Setting, WORKFLOW } from "./workflow.ts";

export type Environment = Partial<Record<string, string>>;

export const CHECK_EVENT = "site-doctor";

/** A release of a thousand documents lists about 20 KB of ids. */
const MAX_BODY_BYTES = 1_000_000;
const REF = /^[\w~:.=-]{1,200}$/;

/**
 * Turns Prismic's webhook, whose body GitHub would refuse, into a run of the publish workflow.
 * Prismic tries again after anything but 200, so a publish gets that answer only once GitHub has accepted.
 */
export function createRelay(environment: Environment): Handler {
  const setting: Setting = (name) => environment[name]?.trim() ?? "";
  return async (request) => {
    if (request.method !== "POST") return reply(405, "Prismic's webhook posts to this address.", { allow: "POST" });
    const secret = setting("PRISMIC_WEBHOOK_SECRET");
    if (!secret) return reply(503, "PRISMIC_WEBHOOK_SECRET is not set.");
    const text = await readBody(request);
    if (text === undefined) return reply(413, `The body is larger than ${MAX_BODY_BYTES} bytes.`);
    const event = parseObject(text);
    if (!event) return reply(400, "The body is not a JSON object.");
    if (event.type === CHECK_EVENT) return check(setting, event.proof);
    if (typeof event.secret !== "string" || !(await isSame(event.secret.trim(), secret)))
      return reply(401, "The secret is wrong.");
    // Edits of releases and tags come as updates too. Deploying for them would undo a rollback.
    if (event.type === "api-update" && !event.masterRef) return reply(200, "Nothing was published.");
    return dispatch(setting, typeof event.masterRef === "string" && REF.test(event.masterRef) ? event.masterRef : "");
  };
}

/** What `site doctor --url` sends in place of the secret. It allows a check, and cannot start a publish. */
export const checkProof = async (secret: string): Promise<string> =>
  Array.from(await digest(`${CHECK_EVENT} ${secret}`), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Says whether a publish would start, and starts none. Only a caller who knows the secret makes it ask GitHub. */
async function check(setting: Setting, proof: unknown): Promise<Response> {
  const workflow = openWorkflow(setting);
  if (workflow instanceof Response) return workflow;
  if (typeof proof !== "string" || !(await isSame(proof, await checkProof(setting("PRISMIC_WEBHOOK_SECRET")))))
    return reply(401, "The secret is wrong.");
  return workflow.call("", undefined, async (response) => {
    const { state } = await response.json();
    return state === "active" ? reply(200, "Ready.") : reply(502, `The workflow ${WORKFLOW} is disabled on GitHub.`);
  });
}

function dispatch(setting: Setting, masterRef: string): Response | Promise<Response> {
  const workflow = openWorkflow(setting);
  if (workflow instanceof Response) return workflow;
  const body = { ref: workflow.branch, inputs: masterRef ? { master_ref: masterRef } : {} };
  return workflow.call("/dispatches", body, async (response) => {
    await response.body?.cancel();
    return reply(200, "Publishing has started.");
  });
}

/** Undefined when it is too large. */
async function readBody({ body }: Request): Promise<string | undefined> {
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(part.value);
  }
  return new Blob(chunks).text();
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value && typeof value === "object" && !Array.isArray(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const digest = async (text: string): Promise<Uint8Array> =>
  new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));

/** In constant time: the digests have one length, and every byte is compared. */
async function isSame(given: string, expected: string): Promise<boolean> {
  const [left, right] = await Promise.all([digest(given), digest(expected)]);
  return left.reduce((difference, byte, index) => difference | (byte ^ (right[index] ?? 0)), 0) === 0;
}
