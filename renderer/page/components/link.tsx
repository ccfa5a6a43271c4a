import type { AnchorHTMLAttributes, ReactNode } from "react";
import type { LinkValue } from "../../../content-cache/validation/values.ts";
import { usePageScope } from "../page-scope.ts";
import { otherLanguageOf } from "./other-language.ts";

type LinkProps = Omit<AnchorHTMLAttributes<HTMLAnchorElement>, "href"> &
  ({ field: LinkValue | null; href?: never } | { href: string | null; field?: never });

/**
 * A link that leads nowhere is shown as plain text, and one to a page in another language says so. Without children,
 * the field's own text is used.
 */
export function Link({ field, href = field?.href, children = field?.text, ...attributes }: LinkProps): ReactNode {
  const scope = usePageScope();
  if (!href) return children;
  const other = otherLanguageOf(scope, href);
  return (
    <a href={href} hrefLang={other?.lang} {...(field?.newTab && { target: "_blank", rel: "noopener" })} {...attributes}>
      {children}
      {other && <span data-language-note="">{` ${other.note}`}</span>}
    </a>
  );
}
