import { definePage, type MetaOverrides, type PageProps, SliceZone } from "hearing-site";
import type { ReactNode } from "react";
import { layout } from "./layout.tsx";
import { titleText } from "./title.ts";

function Page({ document: { data }, config }: PageProps<"page">): ReactNode {
  return (
    <>
      <h1 className="page-title container">{titleText(data.title) || config.brand}</h1>
      <SliceZone slices={data.slices} />
    </>
  );
}

const meta = ({ document: { data, path }, config }: PageProps<"page">): MetaOverrides => ({
  title: [titleText(data.title), config.brand].filter(Boolean).join(" | "),
  canonical: path,
});

/** The page whose UID is `home`. Until there is one, it shows the brand. */
export const homePage = definePage({
  path: "/",
  type: "page",
  uid: "home",
  always: true,
  layout,
  meta,
  Component: Page,
});

export const otherPages = definePage({ path: "/:uid", type: "page", layout, meta, Component: Page });

/** The browser rewrites the marked text when it meets another error than this one. */
export function ErrorPage({ status, message }: { status: number; message: string }): ReactNode {
  return (
    <div className="container">
      <h1 className="page-title" data-error-message>
        {message}
      </h1>
      <p>
        Error <span data-error-status>{status}</span>. Check the address, or go to the <a href="/">home page</a>.
      </p>
    </div>
  );
}
