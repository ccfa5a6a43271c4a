// Both functions here leave the page. On a dead line that would put the browser's error screen in its place, so each first
// makes sure that the server answers.
import { CONTROLS } from "../rules/posted.ts";
import { sourceOf } from "./source.ts";

const PATIENCE_MS = 10_000;

/** Undefined when no answer comes in time. */
function ask(url: string, options?: RequestInit): Promise<Response | undefined> {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  return fetch(url, { ...options, signal: controller.signal }).catch(() => undefined);
}

/** Resolves to whether the page is being opened. A visitor who has left the form meanwhile is not pulled away. */
export async function openThankYouPage(form: HTMLFormElement, path: string): Promise<boolean> {
  const response = await ask(path);
  const hasArrived = response?.ok && (await response.text().catch(() => ""));
  if (hasArrived && form.isConnected) location.assign(path);
  return Boolean(hasArrived);
}

/** For when the sender's script cannot be had. Resolves to whether the form is being posted. */
export async function postPlainly(form: HTMLFormElement, page: string, signal: AbortSignal): Promise<boolean> {
  // A field named "action" or "submit" hides the form's own property.
  const action = form.getAttribute("action") ?? "";
  if (!(await ask(action, { method: "HEAD", mode: "no-cors", cache: "no-store" })) || signal.aborted) return false;
  const addSource = ({ formData }: FormDataEvent): void =>
    formData.set(CONTROLS.source, JSON.stringify(sourceOf(page)));
  form.addEventListener("formdata", addSource, { once: true });
  HTMLFormElement.prototype.submit.call(form);
  return true;
}
