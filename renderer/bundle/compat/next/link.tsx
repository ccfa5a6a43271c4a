// Stands in for next/link. The shell already fetches ahead and navigates for every <a>.
import type { ComponentProps, ReactNode } from "react";
import { cloneElement, isValidElement } from "react";

interface UrlObject {
  pathname?: string;
  query?: Record<string, string | number | boolean | (string | number)[]>;
  hash?: string;
}

export interface LinkProps extends Omit<ComponentProps<"a">, "href"> {
  href?: string | UrlObject | null | undefined;
  /** The address to show, when `href` is a route's pattern. */
  as?: string | UrlObject;
  /** The child is the <a>. */
  legacyBehavior?: boolean;
}

const FOR_THE_ROUTER = new Set(["prefetch", "replace", "scroll", "shallow", "passHref", "locale", "onNavigate"]);

function addressOf({ pathname = "", query = {}, hash = "" }: UrlObject): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)]));
  return pathname + (pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "") + hash.replace(/^(?=[^#])/, "#");
}

export default function Link({ href, as = href ?? "", legacyBehavior, ...rest }: LinkProps): ReactNode {
  const address = (typeof as === "string" ? as : addressOf(as)) || undefined;
  if (legacyBehavior && isValidElement<ComponentProps<"a">>(rest.children))
    return cloneElement(rest.children, { href: address });
  const attributes = Object.fromEntries(Object.entries(rest).filter(([name]) => !FOR_THE_ROUTER.has(name)));
  return <a href={address} {...attributes} />;
}
