import { z } from "zod";
import { SiteError } from "../errors.ts";
import {
  counterpart,
  isSameModel,
  lostParts,
  type Model,
  nameOf,
  sliceIds,
  variationsOf,
  zonesOf,
} from "./model-library.ts";
import type { Step } from "./step.ts";
import type { WriteApi } from "./write-api.ts";

/** Refuses to drop a field, because Prismic would drop it from every document at the next publish. */
export function planModelPush(api: WriteApi, local: Model[], remote: Model[]): Step[] {
  const losses: string[] = [];
  const steps = local.flatMap((written): Step[] => {
    const present = counterpart(written, remote);
    const model = forPrismic(written, present, sliceIds(local));
    if (present && isSameModel(model, present)) return [];
    if (present) losses.push(...lostParts(present, model).map((part) => `  ${nameOf(model)}: ${part}`));
    const action = present ? "update" : "create";
    const path = `/${model.kind}/${present ? "update" : "insert"}`;
    const purpose = `${action} ${nameOf(model)}`;
    const call = { purpose, method: "POST", body: model.json, creates: !present, reply: z.unknown() } as const;
    return [{ action, subject: nameOf(model), run: () => api.call("customtypes", path, call) }];
  });
  if (losses.length === 0) return steps;
  throw new SiteError("usage", "push-would-delete", `Pushing would delete these from Prismic:\n${losses.join("\n")}`, {
    hint: "Take them into the site with `site prismic pull`, or remove them in Prismic first. Nothing was changed.",
  });
}

/** Here a zone without choices takes every slice; in Prismic it would take none. */
function forPrismic(written: Model, present: Model | undefined, slices: string[]): Model {
  const model = structuredClone(written);
  for (const [id, zone] of zonesOf(model)) {
    if (zone.config?.choices) continue;
    const every = Object.fromEntries(slices.map((slice) => [slice, { type: "SharedSlice" }]));
    zone.config = { ...zone.config, choices: { ...zonesOf(present).get(id)?.config?.choices, ...every } };
  }
  // Screenshots are uploaded in Prismic.
  for (const { id, imageUrl } of present ? variationsOf(present.json) : []) {
    const variation = variationsOf(model.json).find((other) => other.id === id);
    if (variation && imageUrl) variation.imageUrl ||= imageUrl;
  }
  return model;
}
