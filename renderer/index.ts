// The package's entry point for a site's pages, layouts and slices. It runs at build time, never in a browser.
export type { TableRules } from "../content-cache/tables/table-rules.ts";
export { required } from "../content-cache/validation/rules.ts";
export { plainText } from "../content-cache/validation/values.ts";
export type {
  EmbedValue,
  GeoPoint,
  ImageValue,
  LinkValue,
  RichTextValue,
  Slice,
  TableValue,
} from "../content-cache/validation/values.ts";
export { ConsentButton } from "./page/components/consent-button.tsx";
export { Image } from "./page/components/image.tsx";
export { JsonLd } from "./page/components/json-ld.tsx";
export { renderOnce } from "./page/components/render-once.tsx";
export { Link } from "./page/components/link.tsx";
export { embedHtml, RichText } from "./page/components/rich-text.tsx";
export type { RichTextComponents } from "./page/components/serializers.ts";
export { SliceZone } from "./page/components/slice-zone.tsx";
export type { Locale, SiteConfig } from "./definition/config/config.ts";
export type { Content, Document, DocumentTypes, Excerpt, SliceTypes } from "./definition/queries.ts";
export { defineDerived, defineFile, defineLayout, definePage, defineSite, defineSlice } from "./definition/define.ts";
export type { LoadContext, MetaOverrides, PageProps, SiteWarning, SliceProps } from "./definition/define.ts";
export { messagesFor } from "./definition/messages/words.ts";
export { type Build, defineOutput, type OutputFile } from "./definition/output.ts";
export { Island, ScriptIsland } from "./page/components/island.tsx";
export { escapeMarkup } from "./page/escape.ts";
export { formatDate } from "./page/format-date.ts";
export { usePage } from "./page/page-scope.ts";
