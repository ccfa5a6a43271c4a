import { JsonLd, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import messages from "../layouts/layouts.messages.ts";

export interface Crumb {
  name: string;
  /** The `path` of its route. */
  path: string;
  params?: Record<string, string>;
}

/** Links to the pages above this one, between the home page and `title`. */
export function Breadcrumbs({ parents, title }: { parents: Crumb[]; title: string }): ReactNode {
  const { config, path, addressOf } = usePage();
  const t = useMessages(messages);
  const trail = [{ name: t("home"), path: "/" }, ...parents].map((crumb: Crumb) => ({
    ...crumb,
    path: addressOf(crumb.path, crumb.params),
  }));
  const itemListElement = [...trail, { name: title, path }].map((crumb, index) => ({
    "@type": "ListItem",
    position: index + 1,
    name: crumb.name,
    item: config.origin + encodeURI(crumb.path),
  }));
  return (
    <>
      {parents.length > 0 && (
        <nav className="breadcrumbs" aria-label={t("breadcrumbs")}>
          {trail.map((crumb) => (
            <a key={crumb.path} href={crumb.path}>
              {crumb.name}
            </a>
          ))}
        </nav>
      )}
      <JsonLd value={{ "@type": "BreadcrumbList", itemListElement }} />
    </>
  );
}
