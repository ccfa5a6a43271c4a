// What each of the pool's threads runs.
import { isSiteError, type SiteError } from "../../../content-cache/errors.ts";
import type { DocumentRecord } from "../../../content-cache/snapshots/snapshot.ts";
import { loadServer } from "../../bundle/load-server.ts";
import type { Recorder } from "../../content/recorder.ts";
import type { Target } from "../../definition/route-table.ts";
import { type TaskSetup, Tasks } from "./tasks.ts";

/** A catalog as JSON, in memory that all threads share. A thread parses it once for each `id`. */
export interface SharedCatalog {
  id: number;
  json: SharedArrayBuffer;
}

export type Batch =
  { validate: DocumentRecord[] } | { render: Target[]; catalog: SharedCatalog; space: SharedArrayBuffer };

/** An error loses its class on the way between threads, so an expected one travels as data. */
export type Reply =
  { results: unknown[] } | { error: Pick<SiteError, "fault" | "code" | "message" | "hint" | "problems"> };

let starting: Promise<Tasks> | undefined;
let opened: { id: number; recorder: Recorder } | undefined;

export default async function run({ setup, batch }: { setup: TaskSetup; batch: Batch }): Promise<Reply> {
  const tasks = await (starting ??= loadServer(setup.bundleDirectory).then((server) => new Tasks(server, setup)));
  try {
    if ("validate" in batch) return { results: tasks.validate(batch.validate) };
    const { id, json } = batch.catalog;
    if (opened?.id !== id)
      opened = { id, recorder: tasks.recorderOf(new Map(JSON.parse(Buffer.from(json).toString()))) };
    return { results: await tasks.render(batch.render, opened.recorder, batch.space) };
  } catch (error) {
    if (!isSiteError(error)) throw error;
    const { fault, code, message, hint, problems } = error;
    return { error: { fault, code, message, hint, problems } };
  }
}
