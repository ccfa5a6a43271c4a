import type { Output } from "../definition/output.ts";

const FILE = "robots.txt";

/** A site can bring its own instead. */
export const robots: Output = {
  name: "robots",
  linkable: [FILE],
  files: ({ config, has }) =>
    has(FILE) ? [] : [{ path: FILE, body: `User-agent: *\nAllow: /\nSitemap: ${config.origin}/sitemap.xml\n` }],
};
