import type { BackendSettings } from "../../definition/config/backend.ts";

const DEFAULT_BASE_URL = "http://localhost:3000";
const ACCEPT = "application/json, text/plain, */*";

export interface ClientSettings extends BackendSettings {
  /** Gives up on a request when no byte has moved for this long. Unlike `timeoutMs`, it lets a slow download finish. */
  silenceMs?: number | undefined;
}

export type OnProgress = (loaded: number, total: number) => void;

export interface HttpRequest {
  url: string;
  headers?: Record<string, string>;
  /** Makes it a POST. */
  body?: string | FormData;
  signal?: AbortSignal | undefined;
  onUploadProgress?: OnProgress;
}

export interface HttpReply {
  status: number;
  body: Blob;
}

export const absoluteUrl = (url: string, { baseUrl }: BackendSettings): string =>
  new URL(url, baseUrl ?? globalThis.location?.origin ?? DEFAULT_BASE_URL).href;

type Transport = (request: HttpRequest, signal: AbortSignal, onBytes?: () => void) => Promise<HttpReply>;

/** Resolves with any status. The time-outs cover reading the body too. */
export async function sendHttp(settings: ClientSettings, request: HttpRequest): Promise<HttpReply> {
  const { timeoutMs, silenceMs } = settings;
  const { signal } = request;
  const controller = new AbortController();
  // Older browsers' signals carry no reason.
  let reason: unknown;
  function stop(why: unknown): void {
    reason ??= why;
    controller.abort();
  }
  const cancel = (): void => stop(signal?.reason ?? new DOMException("Aborted", "AbortError"));
  const timer = timeoutMs && setTimeout(stop, timeoutMs, new Error(`Timeout of ${timeoutMs} ms exceeded`));
  let silence: ReturnType<typeof setTimeout> | undefined;
  function onBytes(): void {
    clearTimeout(silence);
    silence = setTimeout(stop, silenceMs, new Error(`No answer for ${silenceMs} ms`));
  }
  // Only XMLHttpRequest reports an upload's progress.
  const transport = request.onUploadProgress && globalThis.XMLHttpRequest ? withXhr : withFetch;
  const headers = { accept: ACCEPT, ...request.headers };
  signal?.addEventListener("abort", cancel);
  try {
    if (signal?.aborted) cancel();
    if (reason) throw reason;
    const watch = silenceMs ? onBytes : undefined;
    watch?.();
    return await transport({ ...request, url: absoluteUrl(request.url, settings), headers }, controller.signal, watch);
  } catch (error) {
    throw reason ?? error;
  } finally {
    clearTimeout(timer);
    clearTimeout(silence);
    signal?.removeEventListener("abort", cancel);
  }
}

const withFetch: Transport = async ({ url, headers = {}, body }, signal, onBytes) => {
  const response = await fetch(url, { method: body ? "POST" : "GET", headers, body: body ?? null, signal });
  if (!onBytes) return { status: response.status, body: await response.blob() };
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  onBytes();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    chunks.push(chunk.value);
    onBytes();
  }
  return { status: response.status, body: new Blob(chunks, { type: response.headers.get("content-type") ?? "" }) };
};

const withXhr: Transport = ({ url, headers = {}, body, onUploadProgress }, signal, onBytes) =>
  new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("POST", url);
    xhr.responseType = "blob";
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    xhr.upload.onprogress = ({ loaded, total }) => {
      onBytes?.();
      if (total) onUploadProgress?.(loaded, total);
    };
    xhr.onprogress = onBytes ?? null;
    xhr.onload = () => resolve({ status: xhr.status, body: (xhr.response as Blob | null) ?? new Blob() });
    xhr.onerror = xhr.onabort = () => reject(new TypeError("Failed to fetch"));
    signal.addEventListener("abort", () => xhr.abort());
    xhr.send(body);
  });
