import type { BackendSettings } from "../../definition/config/backend.ts";

const DEFAULT_BASE_URL = "http://localhost:3000";
const ACCEPT = "application/json, text/plain, */*";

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

/** Resolves with any status. The time-out covers reading the body too. */
export async function sendHttp(settings: BackendSettings, request: HttpRequest): Promise<HttpReply> {
  const { timeoutMs } = settings;
  const { signal } = request;
  signal?.throwIfAborted();
  const controller = new AbortController();
  const cancel = (): void => controller.abort(signal?.reason);
  signal?.addEventListener("abort", cancel);
  const timer =
    timeoutMs && setTimeout(() => controller.abort(new Error(`Timeout of ${timeoutMs} ms exceeded`)), timeoutMs);
  // Only XMLHttpRequest reports an upload's progress.
  const transport = request.onUploadProgress && globalThis.XMLHttpRequest ? withXhr : withFetch;
  const headers = { accept: ACCEPT, ...request.headers };
  try {
    return await transport({ ...request, url: absoluteUrl(request.url, settings), headers }, controller.signal);
  } catch (error) {
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}

async function withFetch({ url, headers = {}, body }: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
  const response = await fetch(url, { method: body ? "POST" : "GET", headers, body: body ?? null, signal });
  return { status: response.status, body: await response.blob() };
}

function withXhr({ url, headers = {}, body, onUploadProgress }: HttpRequest, signal: AbortSignal): Promise<HttpReply> {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("POST", url);
    xhr.responseType = "blob";
    for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
    xhr.upload.onprogress = ({ loaded, total }) => total && onUploadProgress?.(loaded, total);
    xhr.onload = () => resolve({ status: xhr.status, body: (xhr.response as Blob | null) ?? new Blob() });
    xhr.onerror = xhr.onabort = () => reject(new TypeError("Failed to fetch"));
    signal.addEventListener("abort", () => xhr.abort());
    xhr.send(body);
  });
}
