import type { SiteConfig } from "hearing-site";

export default {
  brand: "My site",
  origin: "https://www.example.com",
  // repository: "my-repository",
} satisfies SiteConfig;
