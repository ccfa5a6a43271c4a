import type { ReactNode } from "react";
import type { ImageView } from "../../../content-cache/validation/values.ts";
import { usePageScope } from "../page-scope.ts";
import { imageSources } from "./image-urls.ts";

interface ImageProps {
  field: ImageView | null;
  /** How wide the image is shown, as in the `sizes` attribute. */
  sizes?: string;
  className?: string;
  /** For an image that only repeats the text beside it. */
  decorative?: boolean;
  /** Default: true for the first image of a page. The others load lazily. */
  priority?: boolean;
}

export function Image({ field, sizes = "100vw", className, decorative, priority }: ImageProps): ReactNode {
  const scope = usePageScope();
  if (!field?.url) return null;
  const isFirst = scope.countImage() === 1;
  const { src, srcSet } = imageSources(field);
  return (
    <img
      className={className}
      src={src}
      srcSet={srcSet}
      sizes={srcSet && sizes}
      width={field.width || undefined}
      height={field.height || undefined}
      alt={decorative ? "" : field.alt}
      {...((priority ?? isFirst) ? { fetchPriority: "high" } : { loading: "lazy", decoding: "async" })}
    />
  );
}
