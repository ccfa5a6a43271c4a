import { z } from "zod";

/** An origin, or a scheme such as `blob:`. Keywords are left out, so that no setting can allow inline scripts. */
const source = z
  .string()
  .trim()
  .regex(
    /^((https?|wss?):\/\/(\*\.)?[a-z\d.-]+(:\d+)?(\/[\w./~%-]*)?|blob:)$/i,
    "must be an address such as https://cdn.example.com or https://*.example.com",
  );

const DIRECTIVES = [
  "script-src",
  "style-src",
  "img-src",
  "media-src",
  "font-src",
  "connect-src",
  "frame-src",
  "form-action",
  "frame-ancestors",
] as const;

export type Directive = (typeof DIRECTIVES)[number];

export const hostingSettings = {
  /** Further sources for the Content Security Policy, by directive. */
  contentSecurityPolicy: z.partialRecord(z.enum(DIRECTIVES), z.array(source)).default({}),
};
