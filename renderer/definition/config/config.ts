import { z } from "zod";
import { backendSettings } from "./backend.ts";
import { hostingSettings } from "./hosting.ts";
import { shellSettings } from "./shell.ts";

const origin = z
  .string()
  .trim()
  .refine(
    (text) => URL.canParse(text) && /^https?:\/\/[^/?#]+\/?$/i.test(text),
    "must be an address without a path, such as https://www.example.com",
  )
  .transform((text) => new URL(text).origin);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const message = z.union([z.string(), z.object({ other: z.string() }).catchall(z.string())]);

const locale = z.strictObject({
  /** Prismic's code, such as `en-us`. */
  id: z.string().toLowerCase(),
  /** For `<html lang>` and `hreflang`. */
  lang: z.string(),
  /** Such as `/es`; empty for the main locale. */
  prefix: z
    .string()
    .regex(/^(\/[\w-]+)?$/, "must be empty or like /es")
    .default(""),
  /** By section, then key: this site's own wording of a message, or a language that a section does not ship. */
  messages: z.record(z.string(), z.record(z.string(), message)).optional(),
});

const areDistinct = (values: string[]): boolean => new Set(values).size === values.length;

/** Plain data, and public: it is bundled into the preview function. Secrets belong in the environment. */
export const configSchema = z.strictObject({
  brand: z.string().min(1),
  /** Where the site is published. */
  origin,
  /** A host of its own for previews. On Cloudflare, visitors' page views then run no Worker. */
  previewOrigin: origin.optional(),
  /** A Prismic repository's name or API root. Without one, the sample content is used. */
  repository: z
    .string()
    .refine((text) => !text.includes("access_token="), "must hold no token; set PRISMIC_ACCESS_TOKEN instead")
    .optional(),
  /** The module that exports `defineSite(…)`, relative to the config. */
  entry: z.string().default("./site.ts"),
  /** For showing timestamps. */
  timeZone: z.string().refine(isTimeZone, "must be a time zone such as America/New_York").default("UTC"),
  /** The first is the main one. */
  locales: z
    .tuple([locale], locale)
    .refine((all) => areDistinct(all.map(({ id }) => id)), "each needs an id of its own")
    .refine(
      (all) => areDistinct(all.map(({ prefix }) => prefix.toLowerCase())),
      "each needs a prefix of its own, such as /es; one may have none",
    )
    .default([{ id: "en-us", lang: "en", prefix: "" }]),
  ...shellSettings,
  ...backendSettings,
  ...hostingSettings,
});

export type SiteConfig = z.input<typeof configSchema>;
export type Config = z.output<typeof configSchema>;
export type Locale = Config["locales"][number];
