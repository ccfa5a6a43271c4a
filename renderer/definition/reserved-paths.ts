// The addresses that the engine answers itself. No page, public file or redirect may take one.
import type { Config } from "./config/config.ts";
import { withPrefix } from "./locales.ts";

export const NOT_FOUND_PATH = "/404";
/** The preview function answers this path and all below it. */
export const PREVIEW_PATH = "/preview";
/** Where Prismic's webhook arrives. */
export const RELAY_PATH = "/hooks/prismic";
/** Prismic's editor shows this page, and those below it, in a frame. */
export const SIMULATOR_PATH = "/slice-simulator";
/** Where the simulator posts the editor's slices. */
export const RENDER_SLICES_PATH = `${PREVIEW_PATH}/slices`;
/** Where previews read the tables' rows. */
export const TABLE_ROWS_PATH = "/table-rows";
/** The bundler's scripts, styles and fonts. */
export const ASSETS_FOLDER = "assets";

export const isWithin = (pathname: string, folder: string): boolean =>
  pathname.startsWith(folder) && (pathname[folder.length] ?? "/") === "/";

/** Whether a host sends this path to a function, the backend or the error page, and never to a file of that name. */
export function isReservedPath(path: string, { backend: { url, websocketUrl = url }, locales }: Config): boolean {
  const errorPages = locales.map((locale) => withPrefix(locale, NOT_FOUND_PATH));
  return [NOT_FOUND_PATH, ...errorPages, PREVIEW_PATH, RELAY_PATH, url, websocketUrl].some((reserved) =>
    isWithin(path, reserved),
  );
}
