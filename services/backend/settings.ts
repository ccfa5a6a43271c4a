import { z } from "zod";
import { SiteError } from "../../content-cache/errors.ts";

const wholeNumber = (least: number, fallback: number) =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= least, `must be a whole number from ${least} up`)
    .transform(Number)
    .default(fallback);

const address = (scheme: RegExp, example: string) =>
  z.string().refine((text) => scheme.test(text) && URL.canParse(text), `must be an address such as ${example}`);

const listOf = <T>(item: z.ZodType<T, string>) =>
  z
    .string()
    .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
    .pipe(z.array(item));

const origin = address(/^https?:\/\/[^/?#*]+\/?$/i, "https://www.example.com").transform(
  (text) => new URL(text).origin,
);

const recipients = listOf(z.email("must be email addresses, separated by commas").toLowerCase()).transform((list) => [
  ...new Set(list),
]);

const BY_FORM = "SITE_NOTIFY_TO_";
/** Standard Webhooks asks for 24 bytes at least, which are 32 characters of base64. */
const WEBHOOK_SECRET = /^(whsec_)?([A-Za-z\d+/]{4}){8,}([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;

const environment = z.object({
  SITE_DATABASE_URL: z.string().default("data/submissions.db"),
  SITE_DATABASE_TOKEN: z.string().optional(),
  SITE_ALLOWED_ORIGINS: listOf(origin).default([]),
  SITE_TRUSTED_PROXIES: wholeNumber(0, 0),
  SITE_RATE_REQUESTS: wholeNumber(1, 1200),
  SITE_RATE_SUBMISSIONS: wholeNumber(1, 120),
  SITE_RATE_LOGIN_FAILURES: wholeNumber(1, 10),
  SITE_CAPTCHA_SECRET: z.string().optional(),
  SITE_CAPTCHA_VERIFY_URL: address(/^https?:/i, "https://www.recaptcha.net/recaptcha/api/siteverify").default(
    "https://www.google.com/recaptcha/api/siteverify",
  ),
  SITE_CAPTCHA_MIN_SCORE: z
    .string()
    .transform(Number)
    .refine((score) => score >= 0 && score <= 1, "must be a number from 0 to 1")
    .default(0.5),
  SITE_SMTP_URL: address(/^smtps?:\/\/./i, "smtps://user:password@mail.example.com").optional(),
  SITE_NOTIFY_TO: recipients.default([]),
  SITE_NOTIFY_FROM: z.string().includes("@", "must be an email address").optional(),
  SITE_WEBHOOK_URL: address(
    /^https?:\/\/[^/@]+(\/|$)/i,
    "https://crm.example.com/leads, without a user or password",
  ).optional(),
  SITE_WEBHOOK_SECRET: z
    .string()
    .regex(WEBHOOK_SECRET, "must be whsec_ and at least 24 bytes in base64, as from `openssl rand -base64 32`")
    .optional(),
});

export interface Settings extends z.output<typeof environment> {
  /** By the variable's name, such as SITE_NOTIFY_TO_JOB_APPLICATION. */
  recipientsByForm: Map<string, string[]>;
}

function parse<T>(schema: z.ZodType<T>, variables: string[][]): T {
  const { data, error } = schema.safeParse(Object.fromEntries(variables));
  if (!data)
    throw badSetting((error?.issues ?? []).map(({ path, message }) => `${String(path[0])} ${message}.`).join("\n"));
  return data;
}

/** Messages name the variable and never its value, which may be a secret. */
export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const settings = parse(environment, given);
  const byForm = Object.entries(
    parse(
      z.record(z.string(), recipients),
      given.filter(([name]) => name?.startsWith(BY_FORM)),
    ),
  );
  if (Boolean(settings.SITE_SMTP_URL) !== settings.SITE_NOTIFY_TO.length + byForm.length > 0) {
    throw badSetting("Notifications need both SITE_SMTP_URL and SITE_NOTIFY_TO.");
  }
  if (Boolean(settings.SITE_WEBHOOK_URL) !== Boolean(settings.SITE_WEBHOOK_SECRET)) {
    throw badSetting("Webhooks need both SITE_WEBHOOK_URL and SITE_WEBHOOK_SECRET.");
  }
  return { ...settings, recipientsByForm: new Map(byForm.map(([name, list]) => [asVariable(name), list])) };
}

const asVariable = (name: string): string => name.toUpperCase().replace(/[^A-Z\d]/g, "_");

/** Who is told of a form's submissions. */
export const recipientsOf = (settings: Settings, formId: string): string[] =>
  settings.recipientsByForm.get(asVariable(BY_FORM + formId)) ?? settings.SITE_NOTIFY_TO;

/** Words for each variable that does nothing. `formIds` is undefined when the site does not list its forms. */
export function idleSettings(
  settings: Settings,
  site: { hasCaptcha: boolean; formIds?: string[] | undefined },
): string[] {
  const known = site.formIds?.map((id) => asVariable(BY_FORM + id));
  const formless = [...settings.recipientsByForm.keys()].filter((name) => known && !known.includes(name));
  const words = formless.map((name) => `${name} names no form. The site's are: ${site.formIds?.join(", ")}.`);
  if (settings.SITE_CAPTCHA_SECRET && !site.hasCaptcha)
    words.push("SITE_CAPTCHA_SECRET is not used, because the site.config.ts here has no `captcha`.");
  return words;
}

const badSetting = (message: string): SiteError =>
  new SiteError("usage", "bad-environment", message, {
    hint: "Correct it in the environment or in .env. The variables are listed in docs/backend.md.",
  });
