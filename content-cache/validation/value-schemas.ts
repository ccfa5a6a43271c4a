import { z } from "zod";
import { cleanBlock, cleanText } from "./clean-text.ts";
import {
  type Block,
  type EmbedValue,
  type ImageValue,
  type ImageView,
  type LinkValue,
  type RichTextValue,
  TEXT_BLOCKS,
  type TableCell,
  type TableValue,
} from "./values.ts";

/** Any field can be null, or absent when the model is ahead of the content. */
const orNull = <T>(schema: z.ZodType<T>): z.ZodType<T | null> => schema.nullish().transform((value) => value ?? null);
const optionalText = z.string().nullish();
const isEmptyObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value) && Object.keys(value).length === 0;
const orEmptyObject = <T>(schema: z.ZodType<T>): z.ZodType<T | null> =>
  z.preprocess((value) => (isEmptyObject(value) ? null : value), orNull(schema));
const orEmptyString = <T>(schema: z.ZodType<T>): z.ZodType<T | null> =>
  z.preprocess((value) => (value === "" ? null : value), orNull(schema));

export const listOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

export const text = optionalText.transform((value) => cleanText(value ?? ""));
export const option = orEmptyString(z.string());
export const number = orNull(z.number());
export const color = orEmptyString(z.string().regex(/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i));
export const date = orEmptyString(z.iso.date());
export const integration = orNull(z.record(z.string(), z.unknown()));
export const geoPoint = orEmptyObject(
  z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) }),
);

/** Prismic writes the offset without a colon, which is not the format that `Date` must parse. */
export const timestamp = orEmptyString(
  z
    .string()
    .transform((value) => value.replace(/([+-]\d\d)(\d\d)$/, "$1:$2"))
    .pipe(z.iso.datetime({ offset: true }))
    // Prismic's own are in UTC already, and `Date` is slow.
    .transform((value) =>
      value.slice(19) === "+00:00" ? `${value.slice(0, 19)}.000Z` : new Date(value).toISOString(),
    ),
);

export const link: z.ZodType<LinkValue | null> = z
  .object({
    link_type: z.enum(["Any", "Web", "Media", "Document"]).optional(),
    url: optionalText,
    id: optionalText,
    type: optionalText,
    uid: optionalText,
    lang: optionalText,
    text: optionalText,
    variant: optionalText,
    target: optionalText,
    size: z.union([z.string(), z.number()]).nullish(),
  })
  .nullish()
  .transform((raw): LinkValue | null => {
    const kind = raw?.link_type === "Document" ? "document" : raw?.link_type === "Media" ? "media" : "web";
    if (!raw || raw.link_type === "Any" || !(kind === "document" ? raw.id : raw.url?.trim())) return null;
    return {
      kind,
      href: kind === "document" ? null : cleanText(raw.url ?? "").trim(),
      text: cleanText(raw.text ?? ""),
      variant: raw.variant ?? null,
      newTab: raw.target === "_blank",
      document:
        kind === "document"
          ? { id: raw.id ?? "", type: raw.type ?? "", uid: raw.uid ?? null, lang: raw.lang ?? "" }
          : null,
      bytes: Number(raw.size) || null,
    };
  });

const viewShape = {
  url: optionalText,
  dimensions: z.object({ width: z.number().nonnegative(), height: z.number().nonnegative() }).nullish(),
  alt: optionalText,
  copyright: optionalText,
};
const rawView = z.object(viewShape);

function toView({ url, dimensions, alt, copyright }: z.infer<typeof rawView>): ImageView | null {
  if (!url) return null;
  return {
    url,
    width: dimensions?.width ?? 0,
    height: dimensions?.height ?? 0,
    alt: cleanText(alt ?? "").trim(),
    copyright: copyright ?? "",
  };
}

export function image(thumbnailNames: string[]): z.ZodType<ImageValue | null> {
  const view = rawView.transform(toView).nullish();
  const thumbnailShape = Object.fromEntries(thumbnailNames.map((name) => [name, view]));
  return z
    .object({ ...thumbnailShape, ...viewShape })
    .nullish()
    .transform((raw) => {
      const main = raw && toView(raw);
      if (!main) return null;
      const views: Record<string, unknown> = raw;
      const filled = thumbnailNames.filter((name) => views[name]).map((name) => [name, views[name]]);
      return { ...main, thumbnails: Object.fromEntries(filled) };
    });
}

export const embed: z.ZodType<EmbedValue | null> = z
  .object({
    embed_url: optionalText,
    title: z.union([z.string(), z.number()]).nullish(),
    provider_name: optionalText,
    thumbnail_url: optionalText,
    html: optionalText.catch(null),
  })
  .nullish()
  .transform((raw) =>
    raw?.embed_url
      ? {
          url: raw.embed_url,
          title: cleanText(String(raw.title ?? "")),
          provider: raw.provider_name ?? "",
          thumbnailUrl: raw.thumbnail_url ?? null,
          html: raw.html ?? "",
        }
      : null,
  );

const range = { start: z.number(), end: z.number() };
const span = z.discriminatedUnion("type", [
  z.object({ type: z.enum(["strong", "em"]), ...range }),
  z.object({ type: z.literal("hyperlink"), ...range, data: link }),
  z.object({ type: z.literal("label"), ...range, data: z.object({ label: z.string() }) }),
]);

const block: z.ZodType<Block> = z.discriminatedUnion("type", [
  z.object({ type: z.enum(TEXT_BLOCKS), text: z.string(), spans: z.array(span).default([]), direction: optionalText }),
  z
    .object({ type: z.literal("image"), ...viewShape, linkTo: link })
    .transform((raw) => ({ type: raw.type, image: toView(raw), link: raw.linkTo })),
  z.object({ type: z.literal("embed"), oembed: embed }).transform((raw) => ({ type: raw.type, embed: raw.oembed })),
]);

export const richText: z.ZodType<RichTextValue> = z
  .array(block)
  .nullish()
  .transform((blocks) => {
    for (const one of blocks ?? []) if ("text" in one) cleanBlock(one);
    return blocks?.some((one) => !("text" in one) || one.text.trim()) ? blocks : [];
  });

const cell = z.object({ type: z.enum(["header", "data"]), content: richText });
const section: z.ZodType<TableCell[][]> = z
  .object({ rows: listOf(z.object({ cells: listOf(cell) })) })
  .nullish()
  .transform((raw) => raw?.rows.map(({ cells }) => cells) ?? []);

export const table: z.ZodType<TableValue | null> = z
  .object({ head: section, body: section })
  .nullish()
  .transform((raw) => (raw && raw.head.length + raw.body.length > 0 ? raw : null));
