import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { FORM_LIMITS } from "../../../renderer/forms/rules/definition.ts";
import { formatBytes } from "../../../renderer/forms/rules/files.ts";
import { LIMITS } from "../limits.ts";
import { refusalResponse } from "./refusal-response.ts";
import { createUploadQueue } from "./uploads.ts";

const BUSY = "We are receiving many files just now. Please try again in a few minutes.";
const FILES_TOO_LARGE = `That is too much to send at once. A form takes up to ${FORM_LIMITS.fileCount} files of ${formatBytes(FORM_LIMITS.fileBytes)} each.`;
const TEXT_TOO_LARGE = `Apart from its files, a request may be at most ${formatBytes(LIMITS.bodyBytes)}.`;

const tooLarge = (request: Request, message: string): Response =>
  refusalResponse(request, { status: 413, code: "REQUEST_TOO_LARGE", message });

const textLimit = bodyLimit({ maxSize: LIMITS.bodyBytes, onError: ({ req }) => tooLarge(req.raw, TEXT_TOO_LARGE) });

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

export function sizeLimits(): MiddlewareHandler {
  const receive = createUploadQueue(LIMITS.uploadBytes);
  return async (context, next) => {
    const { req } = context;
    const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/i.exec(req.header("content-type") ?? "")?.[1];
    const isUpload = boundary && req.method === "POST";
    const [most, message] = isUpload ? [LIMITS.uploadBytes, FILES_TOO_LARGE] : [LIMITS.bodyBytes, TEXT_TOO_LARGE];
    // Before the body is opened, or the sender would get a reset instead of the message.
    if (Number(req.header("content-length")) > most) return tooLarge(req.raw, message);
    if (!isUpload) return textLimit(context, next);

    return receive(req.raw, async (body) => {
      if (body === "busy")
        return void (context.res = refusalResponse(req.raw, {
          status: 503,
          code: "BUSY",
          message: BUSY,
          retryAfter: 60,
        }));
      if (body === "too large") return void (context.res = tooLarge(req.raw, message));
      const excess = excessIn(body, boundary);
      if (excess) return void (context.res = tooLarge(req.raw, excess));
      const { url, method, headers } = req.raw;
      req.raw = new Request(url, { method, headers, body });
      await next();
    });
  };
}
