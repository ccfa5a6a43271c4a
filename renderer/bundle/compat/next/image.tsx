// Stands in for next/image. Prismic's and Unsplash's hosts resize an image; any other is sent as it is.
import type { ComponentProps, CSSProperties, ReactNode } from "react";
import { imageSources, resizedUrl, WIDTHS } from "../../../page/components/image-urls.ts";

export interface ImageProps extends Omit<ComponentProps<"img">, "src"> {
  src: string | { src: string; width?: number; height?: number };
  /** Covers the nearest positioned ancestor. */
  fill?: boolean | undefined;
  priority?: boolean;
  preload?: boolean;
  quality?: number | string;
  unoptimized?: boolean;
  loader?: ((image: { src: string; width: number; quality: number | undefined }) => string) | null;
}

const FILL: CSSProperties = { position: "absolute", inset: 0, width: "100%", height: "100%" };
const FOR_THE_OPTIMIZER = new Set(["placeholder", "blurDataURL", "onLoadingComplete", "layout", "overrideSrc"]);

export default function Image(props: ImageProps): ReactNode {
  const { src, fill, priority, preload, quality, unoptimized, loader, sizes, style, ...rest } = props;
  const file = typeof src === "string" ? { src } : src;
  const { width = file.width, height = file.height } = rest;
  const attributes = Object.fromEntries(Object.entries(rest).filter(([name]) => !FOR_THE_OPTIMIZER.has(name)));
  const shownWidth = fill ? 0 : Number(width) || 0;

  function sources(): { src: string; srcSet?: string } {
    if (unoptimized) return { src: file.src };
    if (loader) {
      const at = (step: number): string =>
        loader({ src: file.src, width: step, quality: Number(quality) || undefined });
      return { src: at(shownWidth || 1200), srcSet: WIDTHS.map((step) => `${at(step)} ${step}w`).join(", ") };
    }
    // With `fit=max`, the host never enlarges an image.
    const fit = /[?&]fit=(\w+)/.exec(file.src)?.[1] ?? "max";
    const url = resizedUrl(file.src, { fit, ...(quality && { q: quality }) }) ?? file.src;
    // Twice the width, for dense screens.
    return imageSources({ url, width: shownWidth && !sizes ? 2 * shownWidth : Infinity });
  }

  const chosen = sources();
  return (
    <img
      {...(priority || preload ? { fetchPriority: "high" } : { loading: "lazy", decoding: "async" })}
      {...attributes}
      {...chosen}
      sizes={chosen.srcSet && (sizes ?? (shownWidth ? `(max-width: ${shownWidth}px) 100vw, ${shownWidth}px` : "100vw"))}
      width={fill ? undefined : width}
      height={fill ? undefined : height}
      style={fill ? { ...FILL, ...style } : style}
    />
  );
}
