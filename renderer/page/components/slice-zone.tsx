import type { ComponentType, ReactNode } from "react";
import type { Slice } from "../../../content-cache/validation/values.ts";
import { usePageScope } from "../page-scope.ts";

type SliceComponent = ComponentType<{ slice: Slice; data: unknown; index: number; context: unknown }>;

interface SliceZoneProps {
  slices: Slice[];
  /** Passed to plain slices, as @prismicio/react does. */
  context?: unknown;
}

/** Renders a slice zone of the page's own document. */
export function SliceZone({ slices, context }: SliceZoneProps): ReactNode {
  const { site, sliceData, settings } = usePageScope();
  const indexes = new Map(slices.filter(({ omitted }) => !omitted).map((slice, index) => [slice, index]));
  return slices.map((slice, position) => {
    const Component = site.slices.get(slice.type)?.Component as SliceComponent | undefined;
    if (Component && !slice.omitted)
      return (
        <Component
          key={position}
          slice={slice}
          data={sliceData.get(slice)}
          index={indexes.get(slice) ?? 0}
          context={context}
        />
      );
    if (!settings.showOmitted || slice.omitted !== "invalid") return null;
    return (
      <p key={position} data-omitted-slice role="note">
        Section {position + 1} ({site.models.slices[slice.type]?.name ?? slice.type}) cannot be shown until its problems
        are corrected.
      </p>
    );
  });
}
