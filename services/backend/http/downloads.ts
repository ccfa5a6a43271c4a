import { Readable } from "node:stream";
import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import type { Staff, SubmissionFilter } from "../../../renderer/staff/schema-types.ts";
import { tokenIn } from "../database/sessions.ts";
import { csvOf } from "../export/csv.ts";
import { tableOf } from "../export/table.ts";
import { xlsxOf } from "../export/xlsx.ts";
import { ADMINS_ONLY, NOT_LOGGED_IN } from "../graphql/refusal.ts";
import { LIMITS } from "../limits.ts";
import { submissionFilter } from "../read-filter.ts";
import type { Services } from "../services.ts";
import type { Refusal } from "./gate.ts";
import { refusalResponse } from "./refusal-response.ts";

type WithStaff = { Variables: { staff: Staff } };
export type Downloads = Hono<WithStaff>;

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const TOO_MANY_ROWS = `An Excel export holds at most ${LIMITS.workbookRows.toLocaleString("en-US")} submissions. Narrow the filter, or export CSV.`;

/** A stranger chose the file's name and content, so no browser may show or run it. */
function attachment(body: BodyInit, name: string, type: string): Response {
  const ascii = name.replace(/[^\w. -]/g, "_");
  const encoded = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  return new Response(body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`,
      "content-security-policy": "sandbox; default-src 'none'",
    },
  });
}

/** A search is often someone's name, which must not stay in the audit log after their submission is deleted. */
function describeFilter({ search, ...others }: SubmissionFilter): string[] {
  const set = Object.entries(others).filter(([, value]) => value !== null && value !== undefined);
  return [...set.map(([name, value]) => `${name}: ${String(value) || "none"}`), ...(search ? ["a search"] : [])];
}

/** Uploaded files and the exports. The token must come in a header: a cookie alone opens nothing. */
export function createDownloads(services: Services): Downloads {
  const { sessions, submissions, listing, audit } = services;
  const staffOnly = createMiddleware<WithStaff>(async (context, next) => {
    const staff = await sessions.holderOf(tokenIn(context.req.header("authorization")));
    if (!staff)
      return refusalResponse(context.req.raw, { status: 401, code: "UNAUTHENTICATED", message: NOT_LOGGED_IN });
    context.set("staff", staff);
    return next();
  });

  async function exportAs(format: "csv" | "xlsx", request: Request, staff: Staff): Promise<Response> {
    const refuse = (status: Refusal["status"], code: string, message: string): Response =>
      refusalResponse(request, { status, code, message });
    if (staff.role !== "ADMIN") return refuse(403, "FORBIDDEN", ADMINS_ONLY);
    // A filter is posted, because a search for someone's name does not belong in a proxy's log.
    const { data: filter } = submissionFilter.safeParse(
      request.method === "POST" ? await request.json().catch(() => null) : {},
    );
    if (!filter) return refuse(400, "BAD_REQUEST", "The body must be a SubmissionFilter as JSON.");
    const count = await (await listing.page(filter, 0, "NEWEST_FIRST")).total();
    if (format === "xlsx" && count > LIMITS.workbookRows) return refuse(400, "TOO_MANY_ROWS", TOO_MANY_ROWS);

    await audit.record(staff.email, "EXPORTED", null, [`${count} as ${format}`, ...describeFilter(filter)].join("; "));
    const table = tableOf(services, filter);
    if (format === "xlsx") return attachment(await xlsxOf(table), "submissions.xlsx", XLSX_TYPE);
    const bytes = Readable.toWeb(Readable.from(csvOf(table), { objectMode: false }));
    return attachment(bytes as ReadableStream, "submissions.csv", "text/csv; charset=utf-8");
  }

  return new Hono<WithStaff>()
    .get("/files/:id", staffOnly, async ({ req, var: { staff } }) => {
      const file = await submissions.file(req.param("id"));
      if (!file) return refusalResponse(req.raw, { status: 404, code: "NOT_FOUND", message: "There is no such file." });
      await audit.record(staff.email, "DOWNLOADED", file.submissionId);
      return attachment(file.content, file.name, "application/octet-stream");
    })
    .on(["GET", "POST"], "/export.csv", staffOnly, ({ req, var: { staff } }) => exportAs("csv", req.raw, staff))
    .on(["GET", "POST"], "/export.xlsx", staffOnly, ({ req, var: { staff } }) => exportAs("xlsx", req.raw, staff));
}
