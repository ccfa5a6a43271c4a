import type { AnchorHTMLAttributes, ReactNode } from "react";
import type { LinkValue } from "../../../content-cache/validation/values.ts";

interface LinkProps extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href"> {
  field: LinkValue | null;
}

/** A link that leads nowhere is shown as plain text. Without children, the field's own text is used. */
export function Link({ field, children = field?.text, ...attributes }: LinkProps): ReactNode {
  if (!field?.href) return children;
  return (
    <a href={field.href} {...(field.newTab && { target: "_blank", rel: "noopener" })} {...attributes}>
      {children}
    </a>
  );
}
