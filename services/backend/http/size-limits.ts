import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { FORM_LIMITS } from "../../../renderer/forms/rules/definition.ts";
import { formatBytes } from "../../../renderer/forms/rules/files.ts";
import { LIMITS } from "../limits.ts";
import { refusalResponse } from "./refusal-response.ts";

const FILES_TOO_LARGE = `That is too much to send at once. A form takes up to ${FORM_LIMITS.fileCount} files of ${formatBytes(FORM_LIMITS.fileBytes)} each.`;
const TEXT_TOO_LARGE = `Apart from its files, a request may be at most ${formatBytes(LIMITS.bodyBytes)}.`;

const tooLarge = (request: Request, message: string): Response =>
  refusalResponse(request, { status: 413, code: "REQUEST_TOO_LARGE", message });

function limitTo(maxSize: number, message: string): MiddlewareHandler {
  const whileReading = bodyLimit({ maxSize, onError: ({ req }) => tooLarge(req.raw, message) });
  // Hono opens the body before it looks at the length, and then the sender gets a reset instead of the message.
  return async (context, next) =>
    Number(context.req.header("content-length")) > maxSize
      ? tooLarge(context.req.raw, message)
      : whileReading(context, next);
}

const textLimit = limitTo(LIMITS.bodyBytes, TEXT_TOO_LARGE);
const uploadLimit = limitTo(LIMITS.uploadBytes, FILES_TOO_LARGE);

/** The room that files need would also hold a million parts, or JSON that takes seconds to parse. */
function excessIn(body: Buffer, boundary: string): string | undefined {
  for (let start = 0, parts = 0; start < body.length; parts++) {
    if (parts > LIMITS.answerValues) return `A request may have at most ${LIMITS.answerValues} parts.`;
    const found = body.indexOf(`\r\n--${boundary}`, start + 1);
    const end = found < 0 ? body.length : found;
    const isJson = / name="(operations|map)"/.test(body.toString("latin1", start, start + 200));
    if (isJson && end - start > LIMITS.bodyBytes) return TEXT_TOO_LARGE;
    start = end;
  }
  return undefined;
}

export const sizeLimits: MiddlewareHandler = async (context, next) => {
  const { req } = context;
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/i.exec(req.header("content-type") ?? "")?.[1];
  if (!boundary || req.method !== "POST") return textLimit(context, next);
  return uploadLimit(context, async () => {
    const { url, method, headers } = req.raw;
    const body = await req.raw.arrayBuffer();
    const excess = excessIn(Buffer.from(body), boundary);
    if (excess) return void (context.res = tooLarge(req.raw, excess));
    req.raw = new Request(url, { method, headers, body });
    await next();
  });
};
