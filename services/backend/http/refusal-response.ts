import replies from "../../../renderer/forms/messages/form-replies.messages.ts";
import { translatorOf } from "../../../renderer/forms/messages/published-words.ts";
import { FORM_LIMITS } from "../../../renderer/forms/rules/definition.ts";
import { formatBytes } from "../../../renderer/forms/rules/files.ts";
import { escapeMarkup } from "../../../renderer/page/escape.ts";
import type { Refusal } from "./gate.ts";

/** In the language that the form's address names. What only a developer can mend stays in English. */
function page(request: Request, { status, message, retryAfter = 0 }: Refusal): string {
  const say = translatorOf(replies, undefined, new URL(request.url).searchParams.get("lang"));
  const forVisitors: Record<number, string> = {
    413: say("tooLarge", { count: FORM_LIMITS.fileCount, size: formatBytes(FORM_LIMITS.fileBytes) }),
    429: `${say("tooBusy")} ${say("tryAgainIn", { count: retryAfter })}`,
    500: say("failed"),
    503: say("failed"),
  };
  return `<!doctype html>
<html lang="${say.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${say("refusedTitle")}</title>
<main>
<h1>${say("refusedTitle")}</h1>
<p>${escapeMarkup(forVisitors[status] ?? message)}</p>
<p>${say("goBack")}</p>
</main>
</html>
`;
}

/** A page for a person who posted a form without JavaScript, and GraphQL's error shape for programs. */
export function refusalResponse(request: Request, refusal: Refusal): Response {
  const { status, code, message, retryAfter } = refusal;
  const headers = new Headers(retryAfter ? { "retry-after": String(retryAfter) } : {});
  if (status === 401) headers.set("www-authenticate", "Bearer");
  if (!request.headers.get("accept")?.includes("text/html")) {
    return Response.json({ errors: [{ message, extensions: { code } }] }, { status, headers });
  }
  headers.set("content-type", "text/html; charset=utf-8");
  return new Response(page(request, refusal), { status, headers });
}
