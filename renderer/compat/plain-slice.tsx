// A plain slice is a component written for @prismicio/react's <SliceZone>, with no call to `defineSlice`.
import type { ComponentType, ReactNode } from "react";
import type { Data, Slice } from "../../content-cache/validation/values.ts";
import type { SliceDefinition } from "../definition/define.ts";

/** What @prismicio/react gives a slice, but for `context`. */
interface PlainSliceProps {
  slice: Data | undefined;
  slices: Data[];
  index: number;
}

type PlainComponent = ComponentType<PlainSliceProps & { context: unknown }>;
type NamedDefinition = SliceDefinition & { id: string };

/** Takes the default export of a slice's folder, and the id in its model. */
export function sliceDefinition(exported: NamedDefinition | PlainComponent, id: string): NamedDefinition {
  if ("Component" in exported) return exported;
  const Plain = exported;
  function Component({ data, context = {} }: { data: unknown; context?: unknown }): ReactNode {
    if (data) return <Plain {...(data as PlainSliceProps)} context={context} />;
    throw new Error(
      `The slice ${id} is not from this page's document. ` +
        "Read its document with content.asPrismic, and render that with the <SliceZone> of @prismicio/react.",
    );
  }
  return { id, isPlain: true, Component };
}

/** Pairs each slice of a zone with its props. `converted` is the zone in Prismic's shape, which has no omitted slices. */
export const plainSliceProps = (zone: Slice[], converted: Data[]): [Slice, PlainSliceProps][] =>
  zone
    .filter(({ omitted }) => !omitted)
    .map((slice, index) => [slice, { slice: converted[index], slices: converted, index }]);
