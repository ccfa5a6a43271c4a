// Vike links the styles that a page imports, and in development reloads when its modules change.
import "virtual:site.css";

export { site as default } from "virtual:site";
