import { z } from "zod";

export const shellSettings = {
  /** Google Tag Manager. Off unless configured. */
  tagManager: z
    .strictObject({
      id: z.string().regex(/^GTM-[A-Z\d]+$/, "must be like GTM-ABC123"),
      event: z.string().default("nuxtRoute"),
    })
    .optional(),
};
