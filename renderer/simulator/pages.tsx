import { createElement, type CSSProperties, type ReactNode } from "react";
import { compare } from "../../content-cache/compare.ts";
import { own } from "../../content-cache/models/models.ts";
import type { Config } from "../definition/config/config.ts";
import { defineLayout, definePage, type Route } from "../definition/define.ts";
import { SIMULATOR_PATH } from "../definition/reserved-paths.ts";
import { usePageScope } from "../page/page-scope.ts";
import { isSafeSegment } from "../definition/pattern.ts";
import { type Example, libraryOf } from "./library.ts";
import { SIMULATOR_ISLANDS } from "./names.ts";
import { prepareSpecimen, type Specimen, SpecimenView } from "./specimens.tsx";
import { WIDTHS, WidthSwitch } from "./width-switch.tsx";

interface Entry {
  id: string;
  name: string;
  examples: Example[];
}

// In attributes, so that visitors' stylesheet carries nothing for these pages.
const STACK: CSSProperties = { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "0.75rem" };
const PANEL: CSSProperties = { ...STACK, maxWidth: "90rem", margin: "0 auto", padding: "1.5rem 1rem" };
const CONTENTS: CSSProperties = {
  display: "flex",
  flexWrap: "wrap",
  gap: "0.5rem 1.25rem",
  margin: 0,
  padding: 0,
  listStyle: "none",
};
const EXAMPLE: CSSProperties = { ...STACK, alignContent: "start", minHeight: "10rem" };
const LABEL: CSSProperties = { margin: 0, font: "inherit", fontWeight: 700 };
const CAPTION: CSSProperties = {
  ...LABEL,
  maxWidth: "none",
  padding: "0.5rem 1rem",
  background: "#1b1b1f",
  color: "#fff",
};

/** Whatever the site's styles say, the body is as tall as the example in it. */
const FRAME_START =
  '<!doctype html><html style="overflow:hidden"><body style="display:flow-root;height:auto;min-height:0;margin:0">';

const layout = defineLayout({ Component: ({ children }) => <main id="main">{children}</main> });

function entriesOf(config: Config): Entry[] {
  const library = libraryOf(config);
  return Object.values(library?.site.models.slices ?? {})
    .filter(({ id }) => isSafeSegment(id))
    .map(({ id, name }) => ({ id, name, examples: own(library?.examples, id) ?? [] }))
    .sort((a, b) => compare(a.name.toLowerCase(), b.name.toLowerCase()));
}

/** Pictures only: the link above them opens the live example. They share a row in proportion, and wrap when it is narrow. */
const Thumbnails = (): ReactNode => (
  <div inert style={{ display: "flex", flexWrap: "wrap", gap: "1rem", alignItems: "start" }}>
    {Object.values(WIDTHS).map((width) => (
      <div
        key={width}
        style={{ flex: `${width} 1 ${width / 5}px`, height: "12rem", overflow: "hidden", outline: "1px solid #8888" }}
      >
        <iframe
          title={`${width} pixels wide`}
          data-start={FRAME_START}
          // The limit stops an example that is sized by the window from growing with its frame for ever.
          style={{ width, maxWidth: "none", height: 1600, maxHeight: 9999, border: 0, transformOrigin: "0 0" }}
        />
      </div>
    ))}
  </div>
);

/** Its script adds the thumbnails; inside the editor's frame it shows the editor's slices instead. */
function Gallery({ entries }: { entries: Entry[] }): ReactNode {
  const { settings } = usePageScope();
  const script = { "data-name": SIMULATOR_ISLANDS.gallery, "data-src": settings.islandUrls[SIMULATOR_ISLANDS.gallery] };
  return createElement(
    "site-island",
    { ...script, "data-editor": settings.islandUrls[SIMULATOR_ISLANDS.editor], "data-on": "load" },
    <div style={PANEL}>
      <h1>Slice simulator</h1>
      <p>
        The sections that pages are built from, on a phone, a tablet and a desktop. The examples are fictional. Open one
        to try it.
      </p>
      <nav aria-label="Sections">
        <ul style={CONTENTS}>
          {entries.map(({ id, name }) => (
            <li key={id} style={{ margin: 0 }}>
              <a href={`#slice-${id}`}>{name}</a>
            </li>
          ))}
        </ul>
      </nav>
      {entries.map(({ id, name, examples }) => (
        <section key={id} style={{ ...STACK, marginTop: "2rem" }}>
          <h2 id={`slice-${id}`}>{name}</h2>
          {examples.length === 0 && <p>This section has no examples.</p>}
          {examples.map((example, index) =>
            createElement(
              "site-island",
              { ...script, key: index, "data-on": "visible", "data-example": index, style: EXAMPLE },
              <h3 style={LABEL}>
                <a href={`${SIMULATOR_PATH}/${id}#example-${index + 1}`}>{example.name}</a>
              </h3>,
              <template>
                <Thumbnails />
              </template>,
            ),
          )}
        </section>
      ))}
    </div>,
  );
}

const galleryPage = definePage({
  path: SIMULATOR_PATH,
  locales: "main",
  layout,
  load: ({ config }) => entriesOf(config),
  meta: ({ config }) => ({ title: `Slice simulator | ${config.brand}`, noindex: true }),
  Component: ({ data }) => <Gallery entries={data} />,
});

const examplesPage = definePage({
  path: `${SIMULATOR_PATH}/:slice`,
  locales: "main",
  layout,
  params: ({ config }) => entriesOf(config).flatMap(({ id, examples }) => (examples.length > 0 ? [{ slice: id }] : [])),
  async load(context) {
    const site = libraryOf(context.config)?.site;
    const entry = entriesOf(context.config).find(({ id }) => id === context.params.slice);
    if (!site || !entry) return undefined;
    const prepare = async (example: Example): Promise<{ name: string; specimen: Specimen }> => ({
      name: example.name,
      specimen: "fault" in example ? { faults: [example.fault] } : await prepareSpecimen(site, context, example.slice),
    });
    return { name: entry.name, shown: await Promise.all(entry.examples.map(prepare)) };
  },
  validate: ({ data }) => data !== undefined,
  meta: ({ data, config }) => ({ title: `${data?.name} | Slice simulator | ${config.brand}`, noindex: true }),
  Component: ({ data }) => (
    <>
      <WidthSwitch name={data?.name ?? ""} />
      <div id="examples">
        {data?.shown.map(({ name, specimen }, index) => (
          <div key={index} id={`example-${index + 1}`}>
            <h2 style={CAPTION}>{name}</h2>
            <SpecimenView specimen={specimen} />
          </div>
        ))}
      </div>
    </>
  ),
});

/** `/slice-simulator`, and below it a page of examples for each slice that has an `examples.yaml`. */
export const simulatorRoutes: Route[] = [galleryPage, examplesPage];
