import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeAtomically } from "../files.ts";
import { counterpart, isSameModel, lostParts, type Model, sliceIds, zonesOf } from "./model-library.ts";
import type { Step } from "./step.ts";

export function planModelPull(siteDirectory: string, local: Model[], remote: Model[]): Step[] {
  const taken = new Set(local.flatMap(({ file }) => file?.toLowerCase() ?? []));
  return remote.flatMap((fetched): Step[] => {
    const present = counterpart(fetched, local);
    const model = keepZonesOpen(fetched, present, sliceIds(remote));
    if (present && isSameModel(model, present)) return [];
    const file = present?.file ?? newFile(model, taken);
    const lost = present ? lostParts(present, model) : [];
    return [
      {
        action: present ? "replace" : "create",
        subject: `site/${file}${lost.length > 0 ? `, which loses ${lost.join(", ")}` : ""}`,
        run: () => writeAtomically(join(siteDirectory, file), `${JSON.stringify(model.json, null, 2)}\n`),
      },
    ];
  });
}

/** A zone that is open here stays open while Prismic offers every slice in it, and nothing else. */
function keepZonesOpen(fetched: Model, present: Model | undefined, slices: string[]): Model {
  const model = structuredClone(fetched);
  for (const [id, zone] of zonesOf(model)) {
    const own = zonesOf(present).get(id);
    const choices = zone.config?.choices ?? {};
    const offersAll = slices.every((slice) => choices[slice]?.type === "SharedSlice");
    if (!own || own.config?.choices || !offersAll || Object.keys(choices).length > slices.length) continue;
    delete zone.config?.choices;
    if (!own.config && Object.keys(zone.config ?? {}).length === 0) delete zone.config;
  }
  return model;
}

/** Never the file of a model with another id, even on a disk that ignores case. */
function newFile({ kind, json }: Model, taken: Set<string>): string {
  const pascalCase = json.id.replace(/(?:^|[_.-]+)([a-z\d])/gi, (_, letter: string) => letter.toUpperCase());
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? "" : count;
    const file =
      kind === "slices" ? `slices/${pascalCase}${suffix}/model.json` : `customtypes/${json.id}${suffix}/index.json`;
    if (taken.has(file.toLowerCase())) continue;
    taken.add(file.toLowerCase());
    return file;
  }
}

/** The folders of the shared slices that no page could show yet. */
export function slicesWithoutComponent(siteDirectory: string, local: Model[]): { id: string; folder: string }[] {
  return local
    .filter(({ kind }) => kind === "slices")
    .map(({ json, file = "" }) => ({ id: json.id, folder: dirname(file) }))
    .filter(
      ({ folder }) =>
        !["tsx", "jsx", "ts", "js"].some((ending) => existsSync(join(siteDirectory, folder, `index.${ending}`))),
    );
}
