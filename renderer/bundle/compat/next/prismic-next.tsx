// Stands in for @prismicio/next.
import { asImageSrc, asLinkAttrs } from "@prismicio/client";
import type {
  AsLinkAttrsConfig,
  ImageFieldImage,
  LinkField,
  LinkResolverFunction,
  PrismicDocument,
} from "@prismicio/client";
import type { ReactNode } from "react";
import Image, { type ImageProps } from "./image.tsx";
import Link, { type LinkProps } from "./link.tsx";

interface PrismicNextLinkProps extends Omit<LinkProps, "rel"> {
  field?: LinkField | null;
  document?: PrismicDocument | null;
  linkResolver?: LinkResolverFunction;
  rel?: string | AsLinkAttrsConfig["rel"];
}

export function PrismicNextLink({ field, document, linkResolver, rel, ...rest }: PrismicNextLinkProps): ReactNode {
  const attributes = asLinkAttrs(field ?? document, { linkResolver, rel: typeof rel === "string" ? undefined : rel });
  if (typeof rel === "string") attributes.rel = rel;
  const { children = field?.text } = rest;
  return (
    <Link {...attributes} {...rest}>
      {children}
    </Link>
  );
}

interface PrismicNextImageProps extends Omit<ImageProps, "src"> {
  field: ImageFieldImage | null | undefined;
  /** Null removes a parameter. */
  imgixParams?: Record<string, unknown>;
  fallbackAlt?: "";
  /** Shown when the field is empty. */
  fallback?: ReactNode;
}

export function PrismicNextImage(props: PrismicNextImageProps): ReactNode {
  const { field, imgixParams = {}, fallbackAlt, fallback, alt, width, height, ...rest } = props;
  if (!field?.url) return fallback;
  const parameters = Object.fromEntries(Object.entries(imgixParams).map(([name, value]) => [name, value ?? undefined]));
  // Sample content has files of the site, whose addresses `asImageSrc` refuses.
  const src = /^https?:/.test(field.url) ? asImageSrc(field, parameters) : field.url;
  const whole = field.dimensions;
  const [wanted, wantedHeight] = [parseInt(String(width)), parseInt(String(height))];
  const scale = wanted / whole.width || wantedHeight / whole.height || 1;
  return (
    <Image
      {...rest}
      src={src ?? field.url}
      alt={alt ?? field.alt ?? fallbackAlt}
      width={wanted || Math.round(whole.width * scale) || undefined}
      height={wantedHeight || Math.round(whole.height * scale) || undefined}
    />
  );
}

/** Previews bring their own toolbar. */
export const PrismicPreview = (): null => null;
