import type { ComponentType, CSSProperties, ReactNode } from "react";
import { isError, messageOf } from "../../content-cache/errors.ts";
import { fieldsOf, type Models, own } from "../../content-cache/models/models.ts";
import { createReader, type DocumentReader } from "../../content-cache/validation/reader.ts";
import type { Data, DocumentReference, LinkValue, Slice } from "../../content-cache/validation/values.ts";
import { walk } from "../../content-cache/validation/walk.ts";
import { plainSliceProps } from "../compat/plain-slice.tsx";
import { prismicData } from "../compat/prismic-documents.ts";
import type { EngineContent } from "../content/content.ts";
import type { TypeName } from "../definition/queries.ts";
import type { LoadContext } from "../definition/define.ts";
import { SIMULATOR_PATH } from "../definition/reserved-paths.ts";
import { usePageScope } from "../page/page-scope.ts";
import { loadSlices } from "../page/load-page.ts";
import { renderInScope } from "../page/render-in-scope.tsx";
import type { Site } from "../definition/site.ts";

/** A slice on its own, ready to render; or the reasons why it is not. */
export type Specimen = { slice: Slice; data: unknown } | { faults: string[] };

/** Slices are validated inside a document, so lone ones are lent a type that has one zone. */
const HOLDER: Models["types"][string] = {
  id: "holder",
  label: "Slice",
  repeatable: false,
  status: true,
  format: "custom",
  json: { Main: { slices: { type: "Slices", config: {} } } },
};

const PLACEHOLDER: CSSProperties = {
  margin: "1rem",
  padding: "1rem",
  border: "2px dashed #a4161a",
  background: "#fff4f2",
  color: "#1b1b1f",
  overflowWrap: "anywhere",
};

const readers = new WeakMap<Site, DocumentReader>();

function readerFor(site: Site): DocumentReader {
  const rules = { types: {}, slices: Object.fromEntries([...site.slices].map(([id, slice]) => [id, slice.rules])) };
  const reader = readers.get(site) ?? createReader({ types: { holder: HOLDER }, slices: site.models.slices }, rules);
  readers.set(site, reader);
  return reader;
}

/** Validates a slice in the API's shape, resolves its links and runs its `load`. `raw` is untrusted. Never throws. */
export async function prepareSpecimen(site: Site, context: LoadContext, raw: unknown): Promise<Specimen> {
  try {
    const holder = { id: "holder", type: "holder", lang: context.locale.id, data: { slices: [raw] } };
    const { document, problems } = readerFor(site)(holder);
    const [slice] = (document?.data.slices ?? []) as Slice[];
    if (!slice || slice.omitted || problems.some(isError)) {
      const faults = problems.filter((problem) => isError(problem) || problem.code === "unknown-slice");
      return {
        faults: faults.map(({ message }) =>
          message.replace(/^“Slice”: Section 1(?: \((.*?)\))?/, (_, name = "This section") => name),
        ),
      };
    }
    await resolveLinks(site, context, slice);
    if (site.slices.get(slice.type)?.isPlain) {
      const { sourceReader } = context.content as EngineContent;
      const { slices } = await prismicData(sourceReader, fieldsOf(HOLDER), { slices: [slice] }, holder.data);
      return { slice, data: plainSliceProps([slice], slices as Data[])[0]?.[1] };
    }
    return {
      slice,
      data: (await loadSlices(site, { ...context, path: SIMULATOR_PATH, params: {} }, [slice])).get(slice),
    };
  } catch (error) {
    return { faults: [messageOf(error)] };
  }
}

async function resolveLinks(site: Site, { content }: LoadContext, slice: Slice): Promise<void> {
  /** An example's link holds only a sample document's id, `type.name`, which a real repository does not have. */
  async function complete(target: DocumentReference): Promise<DocumentReference> {
    const [type = ""] = target.id.split(".");
    if (target.type || !own(site.models.types, type)) return target;
    const [found] = await content.getByIDs(type as TypeName, [target.id], { fields: [] });
    return found ? { id: found.id, type, uid: found.uid, lang: found.lang } : target;
  }

  const links: LinkValue[] = [];
  walk(site.models, fieldsOf(HOLDER), { slices: [slice] }, { link: (link) => void links.push(link) });
  await Promise.all(
    links.map(async (link) => {
      link.document &&= await complete(link.document);
      if (link.document) link.href = site.routes.pathOf(link.document);
    }),
  );
}

/**
 * One element, whatever the slice renders. A slice that throws takes no other down with it.
 * Its page's path is always the simulator's own, by which a form knows to send nothing.
 */
export function SpecimenView({ specimen, index = 0 }: { specimen: Specimen; index?: number }): ReactNode {
  const scope = usePageScope();
  if ("faults" in specimen) return <Placeholder faults={specimen.faults} />;
  const Component = scope.site.slices.get(specimen.slice.type)?.Component as ComponentType<object>;
  const props = { ...specimen, index };
  const element = <Component {...props} />;
  let html: string;
  try {
    html = renderInScope({ ...scope, path: SIMULATOR_PATH }, element);
  } catch (error) {
    return <Placeholder faults={[messageOf(error)]} />;
  }
  return <div data-specimen dangerouslySetInnerHTML={{ __html: html }} />;
}

const Placeholder = ({ faults }: { faults: string[] }): ReactNode => (
  <div data-specimen>
    <div data-omitted-slice role="note" style={PLACEHOLDER}>
      <strong>This section cannot be shown yet.</strong>
      {faults.map((fault, index) => (
        <div key={index}>{fault}</div>
      ))}
    </div>
  </div>
);
