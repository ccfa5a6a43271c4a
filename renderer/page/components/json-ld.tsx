import type { ReactNode } from "react";
import { scriptJson } from "../escape.ts";

/** Structured data for search engines. It may stand anywhere on a page. */
export function JsonLd({ value }: { value: Record<string, unknown> }): ReactNode {
  return (
    <script
      type="application/ld+json"
      dangerouslySetInnerHTML={{ __html: scriptJson({ "@context": "https://schema.org", ...value }) }}
    />
  );
}
