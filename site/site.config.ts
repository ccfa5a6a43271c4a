import type { SiteConfig } from "hearing-site";
import { formWording } from "./forms/wording.ts";
import { STAFF_PATHS } from "./staff/paths.ts";

export default {
  brand: "Wrenfield Hearing",
  origin: "https://www.wrenfield.example",
  // repository: "my-repository",
  timeZone: "America/New_York",
  // A locale's pages appear once an editor has published one in it.
  locales: [
    { id: "en-us", lang: "en", messages: { form: formWording } },
    { id: "es-us", lang: "es", prefix: "/es" },
  ],
  staff: STAFF_PATHS,
} satisfies SiteConfig;
