// The preview function. It is bundled with the site's code into one file, `functions/preview.mjs`.
import { site } from "virtual:site";
import { assets } from "virtual:site-assets";
import { previewHandler, type PreviewOptions } from "./preview.ts";

export const createPreview = (options: PreviewOptions = {}): ((request: Request) => Promise<Response>) =>
  previewHandler({ site, ...assets }, options);
