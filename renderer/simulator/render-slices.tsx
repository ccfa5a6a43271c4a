import { z } from "zod";
import { SIMULATOR_PATH } from "../definition/reserved-paths.ts";
import { createIdMaker, type PageScope } from "../page/page-scope.ts";
import { loadContext, type Rendering } from "../page/load-page.ts";
import { renderInScope } from "../page/render-in-scope.tsx";
import { prepareSpecimen, SpecimenView } from "./specimens.tsx";

const MAX_BYTES = 1024 * 1024;
const MAX_SLICES = 100;

const posted = z.object({ slices: z.array(z.unknown()).max(MAX_SLICES) });

/** Sent as JSON, so that no browser can be led to show a stranger's slices as a page of the site. */
export interface SlicesReply {
  status: number;
  body: { html: string } | { error: string };
}

const refuse = (status: number, error: string): SlicesReply => ({ status, body: { error } });

/** Answers the simulator's request to render the editor's slices: one element for each, in order. */
export async function renderSlices(rendering: Rendering, request: Request): Promise<SlicesReply> {
  if (request.method !== "POST") return refuse(405, "Send the slices with POST.");
  // A form on another site cannot send this type.
  if (!/^application\/json\b/i.test(request.headers.get("content-type") ?? ""))
    return refuse(415, "Send the slices as application/json.");
  const text = await readUpTo(request, MAX_BYTES);
  if (text === undefined) return refuse(413, "The simulator shows up to 1 MB of content at once.");
  const { data } = posted.safeParse(parseJson(text));
  if (!data) return refuse(400, `Send { "slices": [...] }, with ${MAX_SLICES} slices at most.`);

  const { site, settings } = rendering;
  const context = loadContext(rendering, { path: SIMULATOR_PATH, params: {}, lang: site.config.locales[0].id });
  const specimens = await Promise.all(data.slices.map((raw) => prepareSpecimen(site, context, raw)));
  let images = 0;
  const scope: PageScope = {
    ...context,
    site,
    settings,
    translations: [],
    otherLanguageOf: () => undefined,
    isPreview: true,
    sliceData: new Map(),
    uniqueId: createIdMaker(["page", "main", "shell-data"]),
    countImage: () => ++images,
    markup: [],
  };
  const html = renderInScope(
    scope,
    specimens.map((specimen, index) => <SpecimenView key={index} specimen={specimen} index={index} />),
  );
  return { status: 200, body: { html } };
}

/** Undefined past the limit, without reading the rest. */
async function readUpTo({ body, headers }: Request, limit: number): Promise<string | undefined> {
  if (Number(headers.get("content-length")) > limit) return undefined;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body?.getReader();
  let size = 0;
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    size += part.value.length;
    if (size > limit) return undefined;
    chunks.push(part.value);
  }
  return new Blob(chunks).text();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
