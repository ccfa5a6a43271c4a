import { ClientError } from "./errors.ts";
import { type HttpRequest, type ClientSettings, sendHttp } from "./http.ts";
import { multipartBody } from "./multipart.ts";
import type { Operation } from "./operation.ts";
import { type RequestOptions, showProgress } from "./progress.ts";
import { dataOf, readReply, type Reply } from "./reply.ts";
import { authorizationHeader } from "./token.ts";

export interface HttpOperation extends Operation, RequestOptions {
  /** From 0 to 1, while files are being sent. */
  onUploadProgress?: (fraction: number) => void;
}

type Kind = "query" | "mutation";

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const says = ({ errors }: Reply, message: string, code: string): boolean =>
  errors.some((error) => error.message === message || error.extensions?.code === code);

/** Sends operations over HTTP: by hash where the server allows it, and as multipart when they hold files. */
export function createHttpLink(settings: ClientSettings): <T>(kind: Kind, operation: HttpOperation) => Promise<T> {
  const { url, clientName, clientVersion } = settings;
  // Browsers offer hashing on HTTPS and localhost only.
  let hashing = settings.persistedQueries !== false && Boolean(globalThis.crypto?.subtle);

  async function post(request: Omit<HttpRequest, "url">): Promise<Reply> {
    const headers = {
      accept: "*/*",
      ...(clientName && { "apollographql-client-name": clientName }),
      ...(clientVersion && { "apollographql-client-version": clientVersion }),
      ...authorizationHeader(),
      ...request.headers,
    };
    try {
      return await readReply(await sendHttp(settings, { ...request, url, headers }));
    } catch (error) {
      throw request.signal?.aborted ? error : new ClientError([], error as Error);
    }
  }

  async function postJson(kind: Kind, { operationName, query, variables = {}, signal }: HttpOperation): Promise<Reply> {
    const send = (rest: object): Promise<Reply> =>
      post({
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ operationName, variables, ...rest }),
        signal,
      });
    if (!hashing) return send({ query });

    const extensions = { persistedQuery: { version: 1, sha256Hash: await sha256(query) } };
    const reply = await send({ extensions });
    if (says(reply, "PersistedQueryNotFound", "PERSISTED_QUERY_NOT_FOUND")) return send({ query, extensions });
    const refused =
      reply.status === 400 ||
      says(reply, "PersistedQueryNotSupported", "PERSISTED_QUERY_NOT_SUPPORTED") ||
      // The errors of servers that do not support persisted queries. Some send them with status 200.
      reply.errors.some(({ message }) => /^must provide (a )?query/i.test(message));
    if (!refused && reply.status !== 500) return reply;
    hashing = false;
    // A server that failed may have saved the mutation first.
    return refused || kind === "query" ? send({ query }) : reply;
  }

  return <T>(kind: Kind, operation: HttpOperation) =>
    showProgress(operation, async (report) => {
      const body = multipartBody(operation);
      // Uploads are never hashed: a miss would send every file twice.
      const reply = await (body
        ? post({
            headers: { "apollo-require-preflight": "true" },
            body,
            signal: operation.signal,
            onUploadProgress(loaded, total) {
              report(loaded, total);
              operation.onUploadProgress?.(loaded / total);
            },
          })
        : postJson(kind, operation));
      return dataOf<T>(reply, operation.operationName);
    });
}
