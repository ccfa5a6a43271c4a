// The text of services/adapters/, as scripts/build-cli.ts compiles it.
// It travels inside the site's bundle, which cannot find this package's folder from the cache.
export { default as cloudflareAdapter } from "../../../lib/adapters/cloudflare.mjs?raw";
export { default as netlifyAdapter } from "../../../lib/adapters/netlify.mjs?raw";
export { default as nodeAdapter } from "../../../lib/adapters/node.mjs?raw";
export { default as vercelAdapter } from "../../../lib/adapters/vercel.mjs?raw";
