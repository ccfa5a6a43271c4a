import { expect, test } from "vitest";
import { writeFiles } from "../../../e2e/support/host-site.ts";
import { temporaryFolder } from "../../../e2e/support/site-command.ts";
import { configSchema } from "../../definition/config/config.ts";
import { redirectPages } from "../redirect-pages.ts";
import { hostFiles } from "./host-files.ts";
import { securityHeaders } from "./security-headers.ts";

const directory = temporaryFolder();
writeFiles(directory, { "functions/preview.mjs": "export const createPreview = () => {};" });
const configWith = (settings) => configSchema.parse({ brand: "Test", origin: "https://site.test", ...settings });
const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const redirectsOf = (length) => many(length, (index) => ({ from: `/old-${index}`, to: "/" }));

function filesFor(
  target,
  { settings = {}, redirects = [], files = ["index.html"], assets = ["assets/static/site.abc.css"], sizeOf } = {},
) {
  const bundle = { directory, assets };
  const build = { host: { target, adapter: "" }, config: configWith(settings), bundle, redirects, files };
  const { inExport, beside } = hostFiles({ ...build, ...build.host, sizeOf });
  return Object.fromEntries(
    [...redirectPages.files(build), ...inExport, ...beside].map(({ path, body }) => [path, String(body)]),
  );
}

function policy(settings, options = { preview: false }) {
  const directives = securityHeaders(configWith(settings), options)["Content-Security-Policy"].split("; ");
  return Object.fromEntries(directives.map((text) => text.split(" ")).map(([name, ...sources]) => [name, sources]));
}

const EVERYTHING = {
  tagManager: { id: "GTM-ABC123" },
  captcha: { siteKey: "key", version: 3 },
  backend: { url: "https://api.site.test/graphql" },
};

test.each(["static", "netlify", "vercel", "cloudflare"])(
  "the %s files are the same for one page and for 50,000",
  (target) => {
    const files = many(50_000, (index) => `articles/${index}.html`);
    expect(filesFor(target, { settings: EVERYTHING, files })).toEqual(filesFor(target, { settings: EVERYTHING }));
  },
);

test("Netlify and Vercel are given a locale's error page once it is published", () => {
  const settings = {
    locales: [
      { id: "en-us", lang: "en" },
      { id: "es-us", lang: "es", prefix: "/es" },
    ],
  };
  const files = ["404.html", "es/404.html"];
  expect(filesFor("netlify", { settings, files })._redirects).toMatch(/\n\/es\/\* \/es\/404.html 404\n$/);
  expect(filesFor("netlify", { settings })._redirects).not.toContain("/es");
  expect(JSON.parse(filesFor("vercel", { settings, files })["vercel/config.json"]).routes.slice(-3)).toEqual([
    { handle: "error" },
    { src: "^/es/.*$", status: 404, dest: "/es/404.html" },
    { src: "^/.*$", status: 404, dest: "/404.html" },
  ]);
});

const longRedirect = (length) => ({ redirects: [{ from: "/old", to: `/${"x".repeat(length)}` }] });
const longPolicy = (length) => ({
  settings: { contentSecurityPolicy: { "img-src": many(length, (index) => `https://images-${index}.example.com`) } },
});

test.each([
  ["cloudflare", () => ({ redirects: redirectsOf(2001) }), "Cloudflare allows 2,000 redirects; this site needs 2,001."],
  ["cloudflare", () => longRedirect(1000), "1,000 characters for the redirect from /old"],
  ["cloudflare", () => longPolicy(60), "2,000 characters in a header"],
  ["cloudflare", () => ({ files: many(100_001, String) }), "100,000 files"],
  ["cloudflare", () => ({ files: ["feed.xml"], sizeOf: () => 25 * 2 ** 20 + 1 }), "(25 MiB) for /feed.xml"],
  ["vercel", () => ({ redirects: redirectsOf(2048) }), "2,048 routes"],
  ["vercel", () => longRedirect(4096), "4,096 characters for the redirect from /old"],
  ["netlify", () => ({ redirects: redirectsOf(10_001) }), "10,000 redirects"],
  [
    "netlify",
    () => ({ files: many(54_001, (index) => `articles/${index}`) }),
    "54,000 files in one folder (/articles/)",
  ],
  ["static", () => longRedirect(4096), "characters for the redirect from /old"],
  ["static", () => longPolicy(150), "characters in a header"],
])("past a limit of %s the build is refused (%#)", (target, inputs, message) => {
  expect(() => filesFor(target, inputs())).toThrow(
    expect.objectContaining({ code: "host-limit", exitStatus: 2, message: expect.stringContaining(message) }),
  );
});

test("at a limit it is not", () => {
  expect(
    filesFor("cloudflare", { redirects: redirectsOf(2000) })
      ["_redirects"].trim()
      .split("\n"),
  ).toHaveLength(2000);
});

test.each([
  [97, 100],
  [98, 4],
])("%i hashed files take %i of Cloudflare's 100 header rules", (count, rules) => {
  const assets = many(count, (index) => `assets/chunks/${index}.js`);
  expect(filesFor("cloudflare", { assets })["_headers"].match(/^\//gm)).toHaveLength(rules);
});

test("behind nginx, as on the other hosts, a redirect cannot take a function's path", () => {
  const redirects = ["/preview", "/preview/exit", "/hooks/prismic", "/previews"].map((from) => ({ from, to: "/" }));
  const lines = filesFor("static", { redirects })["nginx/server.conf"].match(/^location = "[^"]+"(?= \{ return 301)/gm);
  expect(lines).toEqual(['location = "/previews"', 'location = "/previews/"']);
});

test("a public file is not silently replaced by a host's", () => {
  expect(() => filesFor("netlify", { files: ["_redirects"] })).toThrow(
    "site/public/_redirects is a file that the netlify target writes.",
  );
});

test("refresh pages keep an address as text, and replace no file or folder", () => {
  const redirects = ["/old", "/page.html", "/About", "/about.html", "/logo.svg/x", "/page.html/x"].map((from) => ({
    from,
    to: "/a?b='c'&d",
  }));
  const files = filesFor("static", { redirects, files: ["about.html", "logo.svg"] });
  expect(Object.keys(files).filter((path) => path.endsWith(".html"))).toEqual(["old.html", "page.html"]);
  expect(files["old.html"]).toContain('content="0; url=/a?b=&#39;c&#39;&amp;d"');
});

test.each([
  [{}, []],
  [{ proxyTo: "https://api.test" }, [{ path: "/graphql", to: "https://api.test/graphql" }]],
  [{ url: "/api/", proxyTo: "https://api.test/graphql/" }, [{ path: "/api", to: "https://api.test/graphql" }]],
  [
    { websocketUrl: "/live", proxyTo: "https://api.test/" },
    ["/graphql", "/live"].map((path) => ({ path, to: "https://api.test/graphql" })),
  ],
  [{ url: "https://api.test/graphql", proxyTo: "https://other.test" }, []],
])("the backend %j is forwarded as %j", (backend, proxies) => {
  expect(JSON.parse(filesFor("static", { settings: { backend } })["rules.json"]).proxies).toEqual(proxies);
});

test("a plain site's pages load scripts from nowhere else, and only the site may frame them", () => {
  expect(policy({})).toMatchObject({
    "script-src": ["'self'"],
    "connect-src": ["'self'"],
    "frame-ancestors": ["'self'"],
  });
});

test("each feature brings its own sources, and none allows inline scripts", () => {
  const sources = policy(EVERYTHING, { preview: true });
  expect(sources["script-src"]).toEqual(
    expect.arrayContaining([
      "https://www.googletagmanager.com",
      "https://www.recaptcha.net/recaptcha/",
      "https://static.cdn.prismic.io",
    ]),
  );
  expect(sources["script-src"].filter((source) => !source.startsWith("https://"))).toEqual(["'self'"]);
  expect(sources["connect-src"]).toEqual(expect.arrayContaining(["https://api.site.test", "wss://api.site.test"]));
  expect(sources["form-action"]).toEqual(["'self'", "https://api.site.test"]);
  expect(sources["frame-ancestors"]).toEqual(["'self'", "https://*.prismic.io"]);
});

const withSource = (source) => ({ contentSecurityPolicy: { "script-src": [source] } });
const HASH = `sha256-${"A".repeat(43)}=`;

test.each([
  [" https://*.chat.example ", "https://*.chat.example"],
  ["'wasm-unsafe-eval'", "'wasm-unsafe-eval'"],
  ["unsafe-inline", "'unsafe-inline'"],
  [HASH, `'${HASH}'`],
  [`‘${HASH}’`, `'${HASH}'`],
])("the source %s is sent as %s", (source, sent) => {
  expect(policy(withSource(source))["script-src"]).toEqual(["'self'", sent]);
});

test.each(["*", "'nonce-abc'", "'strict-dynamic'", "https://a.example; script-src *", "https://a.example\nX: y"])(
  "the source %j is refused",
  (source) => expect(() => configWith(withSource(source))).toThrow("must be an address"),
);

test("a hash does not switch off the inline styles that a preview needs", () => {
  const settings = { contentSecurityPolicy: { "style-src": [HASH] } };
  expect(policy(settings, { preview: true })["style-src"]).toEqual(["'self'", "'unsafe-inline'"]);
});

test("a path's sources reach it and all below it in every locale, and no other page", () => {
  const settings = {
    locales: [
      { id: "en-us", lang: "en" },
      { id: "es-us", lang: "es", prefix: "/es" },
    ],
    contentSecurityPolicy: { paths: { "/search/*": { "script-src": ["'wasm-unsafe-eval'"] } } },
  };
  const allows = (path) => policy(settings, { preview: false, path })["script-src"].includes("'wasm-unsafe-eval'");
  const paths = ["/", "/search", "/search/all", "/searching", "/es", "/es/search"];
  expect(paths.filter(allows)).toEqual(["/search", "/search/all", "/es/search"]);
  expect(() => configWith({ contentSecurityPolicy: { paths: { "/a/:uid": {} } } })).toThrow("with no pattern");
});

test("report-only mode blocks no source, and still forbids framing", () => {
  const config = configWith({ contentSecurityPolicy: { reportOnly: true, reportUri: "https://reports.example/csp" } });
  expect(securityHeaders(config, { preview: false })).toMatchObject({
    "Content-Security-Policy": "base-uri 'none'; object-src 'none'; frame-ancestors 'self'",
    "Content-Security-Policy-Report-Only": expect.stringMatching(/^default-src 'self'.*; report-uri https:\S+csp$/),
  });
});

test("video hosts come from the config", () => {
  expect(policy({})["frame-src"]).toContain("https://player.vimeo.com");
  expect(policy({ videoHosts: ["https://fast.wistia.net"] })["frame-src"]).toEqual([
    "'self'",
    "https://fast.wistia.net",
  ]);
});

test("Google Analytics may send to its bare host, which a wildcard does not match", () => {
  expect(policy(EVERYTHING)["connect-src"]).toContain("https://analytics.google.com");
});
