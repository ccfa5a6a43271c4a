import { z } from "zod";

const PATH = /^\/(?!\/)[^?#\s]*$/;
const isAddress = (scheme: RegExp) => (text: string) => PATH.test(text) || (scheme.test(text) && URL.canParse(text));
const pagePath = z.string().regex(/^(\/[\w-]+)+$/, "must be a path such as /team/inbox");
const headerValue = z.string().regex(/^[\x20-\x7e]+$/, "must be plain ASCII text, because it is sent as a header");

const backend = z.strictObject({
  /** Where browsers send GraphQL: a path of this site, or a URL. */
  url: z
    .string()
    .trim()
    .overwrite((text) => text.replace(/\/+$/, ""))
    .refine(isAddress(/^https?:\/\/[^?#]+$/i), "must be a path such as /graphql, or an http(s) URL without a query")
    .default("/graphql"),
  /** What a path in `url` is relative to. Default: the page's origin, or http://localhost:3000 outside a browser. */
  baseUrl: z.url({ protocol: /^https?$/ }).optional(),
  /** Where the host forwards that path. */
  proxyTo: z.url().optional(),
  /** Where subscriptions connect. Default: the same address as `url`. */
  websocketUrl: z
    .string()
    .trim()
    .refine(isAddress(/^wss?:\/\//i), "must be a path such as /graphql, or a ws(s) URL")
    .optional(),
  /** For each HTTP request. Default: none. */
  timeoutMs: z.int().positive().optional(),
  /** False always sends a query's text instead of its hash. */
  persistedQueries: z.boolean().optional(),
  /** The field of the backend's `File` type that holds its address. Default: `url`. */
  fileUrlKey: z
    .string()
    .regex(/^[_a-z]\w*$/i, "must be the name of a GraphQL field")
    .optional(),
  clientName: headerValue.optional(),
  clientVersion: headerValue.optional(),
});

export type BackendSettings = z.output<typeof backend>;

/** Forms and the content security policy need the addresses that browsers will really use. */
function withFullAddresses(settings: BackendSettings): BackendSettings {
  const url = settings.baseUrl ? new URL(settings.url, settings.baseUrl).href : settings.url;
  if (PATH.test(url)) return settings;
  return { ...settings, url, websocketUrl: new URL(settings.websocketUrl ?? url, url).href.replace(/^http/, "ws") };
}

export const backendSettings = {
  backend: backend.transform(withFullAddresses).prefault({}),
  /** Where the site mounts the staff pages. Notifications link to the inbox. */
  staff: z
    .strictObject({ inboxPath: pagePath.default("/staff/inbox"), loginPath: pagePath.default("/staff/login") })
    .prefault({}),
  /** reCAPTCHA. Off unless configured. */
  captcha: z.strictObject({ siteKey: z.string().optional(), version: z.coerce.number().optional() }).optional(),
};
