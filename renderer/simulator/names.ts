/** The simulator's scripts in `browser/` are loaded as islands of these names, though they need no React. */
export const SIMULATOR_ISLANDS = {
  gallery: "slice-simulator/gallery",
  editor: "slice-simulator/editor",
  widths: "slice-simulator/widths",
} as const;
