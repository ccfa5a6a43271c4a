import { z } from "zod";

const ADDRESS = /^((https?|wss?):\/\/(\*\.)?[a-z\d.-]+(:\d+)?(\/[\w./~%-]*)?|(blob|data|https|wss):)$/i;
const KEYWORD = /^(self|unsafe-inline|unsafe-eval|unsafe-hashes|wasm-unsafe-eval|report-sample)$/;
const HASH = /^sha(256|384|512)-[\w+/-]{43,86}={0,2}$/;

const unquoted = (text: string): string => text.replace(/^['"‘’](.*)['"‘’]$/, "$1");
const needsQuotes = (text: string): boolean => KEYWORD.test(text) || HASH.test(text);

/** Browsers ignore a keyword or a hash that lacks its single quotes, so they are added. */
const source = z
  .string()
  .trim()
  .overwrite(unquoted)
  .refine(
    (text) => ADDRESS.test(text) || needsQuotes(text),
    "must be an address such as https://*.example.com, a hash such as 'sha256-…', or a keyword such as 'unsafe-inline'",
  )
  .overwrite((text) => (needsQuotes(text) ? `'${text}'` : text));

const sources = z.array(source).optional();

const directives = {
  "script-src": sources,
  "style-src": sources,
  "img-src": sources,
  "media-src": sources,
  "font-src": sources,
  "connect-src": sources,
  "frame-src": sources,
  "worker-src": sources,
  "form-action": sources,
  "frame-ancestors": sources,
};

export type Directive = keyof typeof directives;

const additions = z.strictObject({
  ...directives,
  /** Browsers report what the policy would block, and let it through. */
  reportOnly: z.literal(true, "must be true, or left out").optional(),
});

export type PolicyAdditions = z.output<typeof additions>;

const policyPath = z
  .string()
  .trim()
  .overwrite((path) => path.replace(/(?<=.)\/\*?$/, ""))
  .regex(/^(\/[\p{L}\p{N}_.~-]+)+$/u);

const policy = additions.extend({
  reportOnly: z.boolean().optional(),
  /** Where browsers send reports. Without it they only write to the console. */
  reportUri: z
    .string()
    .trim()
    .regex(/^(https:\/)?\/[\w./~%?=&:@-]+$/, "must be a path or an https address")
    .optional(),
  /** Further sources for a path and all below it, in every locale. */
  paths: z
    .record(policyPath, additions, {
      error: ({ code }) => (code === "invalid_key" ? "must be a path such as /search, with no pattern" : undefined),
    })
    .optional(),
});

export const hostingSettings = {
  /** Further sources for the Content Security Policy, by directive. */
  contentSecurityPolicy: policy.default({}),
  /** The players that any page may show in a frame. */
  videoHosts: z.array(source).default(["https://www.youtube-nocookie.com", "https://player.vimeo.com"]),
};
