import { z } from "zod";

export const shellSettings = {
  /** Google Tag Manager. Off unless configured. */
  tagManager: z
    .strictObject({
      id: z.string().regex(/^GTM-[A-Z\d]+$/, "must be like GTM-ABC123"),
      event: z.string().default("nuxtRoute"),
      /** Asks before loading it. `privacyPage` is linked from the banner: one path, or one for each `lang`. */
      consent: z
        .union([z.boolean(), z.strictObject({ privacyPage: z.union([z.string(), z.record(z.string(), z.string())]) })])
        .optional(),
    })
    .optional(),
};
