import type { OutputFile } from "../../definition/output.ts";
import {
  type BackendProxy,
  CACHE_FOR_EVER,
  headerValues,
  type HostRules,
  MEDIA_EXTENSIONS,
  PREVIEW_COOKIES,
  REVALIDATE,
} from "./host-rules.ts";
import { sourceOf } from "../../definition/redirect.ts";
import { isWithin, PREVIEW_PATH, RELAY_PATH } from "../../definition/reserved-paths.ts";
import { redirectLocations, redirectMaps } from "./nginx-redirects.ts";
import { address, block, MAX_PARAMETER, quote } from "./nginx-syntax.ts";
import { assertWithin, escapeRegExp, SHORTER_POLICY, textFile } from "./target.ts";

const COMPRESSED_TYPES =
  "text/css text/plain text/xml text/vtt text/javascript application/javascript application/json application/xml image/svg+xml";

const redirectIf = (variable: string): string[] => block(`if (${variable})`, [`return 301 ${variable};`]);
const variableOf = (header: string): string => `$site_${header.toLowerCase().replaceAll("-", "_")}`;

/** Neither file names a path or a port: the server's own configuration does, and includes them. */
export function nginxFiles(rules: HostRules): OutputFile[] {
  for (const value of headerValues(rules))
    assertWithin("nginx", "characters in a header", value.length, MAX_PARAMETER, SHORTER_POLICY);
  return [textFile("nginx/http.conf", httpLevel(rules)), textFile("nginx/server.conf", serverLevel(rules))];
}

const namesByPath = ({ pathHeaders }: HostRules): string[] => [
  ...new Set(pathHeaders.flatMap(({ headers }) => Object.keys(headers))),
];

function httpLevel(rules: HostRules): string[] {
  const { headers, pathHeaders, hashedFolders, proxies, errorFolders } = rules;
  const pattern = (source: string, value: string): string => `${quote(`~${source}`)} ${quote(value)};`;
  const ownRoutes = [PREVIEW_PATH, RELAY_PATH, ...proxies.map(({ path }) => path)].map(escapeRegExp);
  return [
    "# Include this file in the http block, beside an upstream named site_functions.",
    // A map takes the first pattern that matches, and nginx sends no header whose value is empty.
    ...namesByPath(rules).flatMap((name) =>
      block(`map $request_uri ${variableOf(name)}`, [
        `default ${quote(headers[name] ?? "")};`,
        ...pathHeaders
          .toReversed()
          .map((rule) => pattern(`^${escapeRegExp(rule.path)}([/?]|$)`, rule.headers[name] ?? "")),
      ]),
    ),
    ...block('map "$status $uri" $site_cache_control', [
      `default ${quote(REVALIDATE)};`,
      ...hashedFolders.map((folder) => pattern(`^(200|206|304) ${escapeRegExp(folder)}/`, CACHE_FOR_EVER)),
    ]),
    ...block("map $http_cookie $site_preview_cookie", [
      "default 0;",
      pattern(`(^|;\\s*)(${PREVIEW_COOKIES.map(escapeRegExp).join("|")})=`, "1"),
    ]),
    ...block('map "$site_preview_cookie $request_method $uri" $site_is_preview', [
      "default 0;",
      pattern(`^\\S+ \\S+ (${ownRoutes.join("|")})(/|$)`, "0"),
      pattern(`\\.(${MEDIA_EXTENSIONS.join("|")})$`, "0"),
      pattern("/\\.", "0"),
      pattern("^1 (GET|HEAD) ", "1"),
    ]),
    ...block("map $request_uri $site_without_slash", [pattern("^(/[^/\\\\?][^?]*)/(\\?.*)?$", "$1$2")]),
    ...block("map $request_uri $site_error_page", [
      "default /404.html;",
      ...errorFolders.map((folder) => pattern(`^${folder}/`, `${folder}/404.html`)),
    ]),
    ...block("map $http_upgrade $site_connection", ["default upgrade;", '"" close;']),
    ...redirectMaps(rules.redirects),
  ];
}

function serverLevel(rules: HostRules): string[] {
  const { headers, redirects, proxies, errorFolders } = rules;
  const values = {
    ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, quote(value)])),
    ...Object.fromEntries(namesByPath(rules).map((name) => [name, variableOf(name)])),
  };
  const toFunctions = (head: string, ...more: string[]): string[] =>
    forward(head, "http://site_functions", "$http_host", more);
  return [
    "# Include this file in a server block that sets listen, server_name and root (the export).",
    "absolute_redirect off;",
    "charset utf-8;",
    "gzip on;",
    "gzip_vary on;",
    `gzip_types ${COMPRESSED_TYPES};`,
    ...Object.entries(values).map(([name, value]) => `add_header ${name} ${value} always;`),
    "add_header Cache-Control $site_cache_control always;",
    "",
    "recursive_error_pages on;",
    "error_page 404 @not_found;",
    ...block("location @not_found", [
      "recursive_error_pages off;",
      ...redirectIf("$site_moved_folder"),
      "try_files $site_error_page =404;",
    ]),
    ...["", ...errorFolders].flatMap((folder) => block(`location = ${folder}/404`, ["return 404;"])),
    ...block(`location ~ ${quote("/\\.(?!well-known/)")}`, ["return 404;"]),
    ...(redirects.some((one) => sourceOf(one) === "/") ? [] : block("location = /", ["try_files /index.html =404;"])),
    ...block("location /", ["try_files $uri.html $uri =404;"]),
    ...block(`location ~ ${quote("\\.vtt$")}`, ["types { text/vtt vtt; }"]),
    ...block(`location ~ ${quote("^(?<site_path>/.+)/$")}`, [
      ...block("if (-f $document_root$site_path.html)", ["return 301 $site_without_slash;"]),
      "return 404;",
    ]),
    "",
    "# A status is the only way from here into a named location. Without the function, editors get the published page.",
    "error_page 418 = @preview;",
    ...block("if ($site_is_preview)", ["return 418;"]),
    ...toFunctions("@preview", "error_page 502 504 = @published;"),
    ...block("location @published", ["try_files $uri.html ${uri}index.html $uri =404;"]),
    ...[`= ${PREVIEW_PATH}`, `^~ ${PREVIEW_PATH}/`, `= ${RELAY_PATH}`].flatMap((head) => toFunctions(head)),
    ...proxies.flatMap(backendLocations),
    "",
    ...redirectIf("$site_moved_by_query"),
    ...redirectLocations(redirects.filter(({ from }) => !isReserved(from, proxies))),
  ];
}

/** A redirect must not hide a function, and nginx would not start with two locations for one path. */
const isReserved = (path: string, proxies: BackendProxy[]): boolean =>
  [PREVIEW_PATH, RELAY_PATH, "/404", ...proxies.map((proxy) => proxy.path)].some((own) => isWithin(path, own));

function forward(head: string, to: string, host: string, more: string[]): string[] {
  return block(`location ${head}`, [
    `proxy_pass ${quote(to)};`,
    "proxy_http_version 1.1;",
    `proxy_set_header Host ${host};`,
    "proxy_set_header X-Forwarded-Host $http_host;",
    "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;",
    "proxy_set_header X-Forwarded-Proto $scheme;",
    "proxy_buffer_size 16k;",
    "proxy_buffers 8 16k;",
    'add_header Cache-Control ""; # Adds nothing, and keeps the headers of the static files off this answer.',
    ...more,
  ]);
}

function backendLocations({ path, to }: BackendProxy): string[] {
  const more = [
    "proxy_ssl_server_name on;",
    "proxy_set_header Upgrade $http_upgrade;",
    "proxy_set_header Connection $site_connection;",
    "client_max_body_size 0; # The backend has its own limits, and explains them.",
    "proxy_request_buffering off;",
  ];
  return [
    ...forward(`= ${quote(path)}`, address(to), "$proxy_host", more),
    ...forward(`^~ ${quote(`${path}/`)}`, `${address(to)}/`, "$proxy_host", more),
  ];
}
