// All that a build needs from the site's bundle. The stylesheet is imported here, where CSS modules join it.
import "virtual:site.css";

export { site } from "virtual:site";
export { renderTarget } from "../page/render-target.ts";
