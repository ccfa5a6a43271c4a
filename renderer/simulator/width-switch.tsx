import { createElement, type CSSProperties, type ReactNode } from "react";
import { SIMULATOR_PATH } from "../definition/reserved-paths.ts";
import { usePageScope } from "../page/page-scope.ts";
import { SIMULATOR_ISLANDS } from "./names.ts";

export const WIDTHS = { Phone: 360, Tablet: 768, Desktop: 1280 };

const ROW: CSSProperties = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "0.25rem 1.25rem" };
const FRAME: CSSProperties = {
  display: "none",
  maxWidth: "none",
  height: "80vh",
  margin: "0 auto",
  border: 0,
  outline: "1px solid #888",
};

/** The top of a page of examples. Its script swaps `#examples` for the frame. */
export function WidthSwitch({ name }: { name: string }): ReactNode {
  const { settings } = usePageScope();
  const island = { "data-name": SIMULATOR_ISLANDS.widths, "data-src": settings.islandUrls[SIMULATOR_ISLANDS.widths] };
  return createElement(
    "site-island",
    { ...island, "data-on": "load" },
    <div style={{ display: "grid", gap: "0.75rem", padding: "1rem" }}>
      <a href={SIMULATOR_PATH}>All sections</a>
      <h1>{name}</h1>
      <div role="radiogroup" aria-label="Width" style={ROW}>
        {Object.entries({ "This window": "", ...WIDTHS }).map(([label, width]) => (
          <label key={label} style={{ ...ROW, gap: "0.5rem" }}>
            <input type="radio" name="width" value={width} defaultChecked={!width} />
            {width ? `${label} (${width} px)` : label}
          </label>
        ))}
      </div>
    </div>,
    <div style={{ overflowX: "auto", padding: "1px 0" }}>
      <iframe title={`${name}, at the chosen width`} style={FRAME} />
    </div>,
  );
}
