import { visitSource } from "../../browser/islands/visit-source.ts";
import type { SourceInput } from "../rules/submission.ts";

/** Where the visitor came from. Under Global Privacy Control, that is the page and nothing else. */
export const sourceOf = (page: string): SourceInput =>
  navigator.globalPrivacyControl ? { page } : { page, ...visitSource() };
