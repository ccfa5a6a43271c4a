// Audits one page of each kind as a phone would load it, and fails when a target is missed: npm run lighthouse -- [PATH…]
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { CHROMIUM_ARGUMENTS, findChromium } from "../e2e/support/chromium.ts";
import { pathsToVisit } from "../e2e/support/exported-paths.ts";
import { hasPhotographs, PHOTOGRAPHS_PATH, startImageHost, withPhotographs } from "./support/photographs.ts";
import { withSampleSite } from "./support/sample-site.ts";

const TARGETS = { performance: 98, accessibility: 100, "best-practices": 100, seo: 100 };
const LAYOUT_SHIFT_LIMIT = 0.01;
const PAGES =
  `/ /members /hearing-aids /hearing-care /hearing-provider-network /hearing-benefit-plans /providers /company
  /careers /contact /wallpapers /news /news/page/2 /articles /articles/first-hearing-exam /who-we-serve
  /about/our-promises /legal/privacy /amac /pcbg /amac-thankyou /thank-you/request /search?q=batteries
  /provider-directory /provider-directory/new-york /provider-directory/new-york/new-york /request-an-appointment
  /provider-directory/1 /hearing-month /es /es/miembros /es/contacto ${PHOTOGRAPHS_PATH}`.split(/\s+/);
const KEPT_FROM_SEARCH_ENGINES = /thank-?you|\/search|request-an-appointment/;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function audit(url: string, port: number): Promise<Result> {
  const skipAudits = KEPT_FROM_SEARCH_ENGINES.test(url) ? ["is-crawlable"] : [];
  const run = await lighthouse(url, { port, onlyCategories: Object.keys(TARGETS), skipAudits });
  if (!run || run.lhr.runtimeError) throw new Error(`${url}: ${run?.lhr.runtimeError?.message ?? "no result"}`);
  return run.lhr;
}

const scoreOf = (result: Result, category: string): number =>
  Math.round((result.categories[category]?.score ?? 0) * 100);
const shiftOf = (result: Result): number => result.audits["cumulative-layout-shift"]?.numericValue ?? Infinity;

function missedTargets(result: Result): string[] {
  const missed = Object.entries(TARGETS)
    .filter(([category, target]) => scoreOf(result, category) < target)
    .map(([category, target]) => {
      const causes = result.categories[category]?.auditRefs
        .filter(({ id, weight }) => weight > 0 && (result.audits[id]?.score ?? 1) < 1)
        .map(({ id }) => [id, result.audits[id]?.displayValue].filter(Boolean).join(" "));
      return `${category} is under ${target}: ${causes?.join(", ")}`;
    });
  return shiftOf(result) < LAYOUT_SHIFT_LIMIT ? missed : [...missed, `layout shift is not under ${LAYOUT_SHIFT_LIMIT}`];
}

const row = (name: string, cells: (string | number)[]): string =>
  name.padEnd(40) + cells.map((cell) => String(cell).padStart(16)).join("");

if (!hasPhotographs()) {
  console.error("One page is audited with real photographs. Install them: sudo apt-get install mate-backgrounds");
  process.exit(2);
}

await withSampleSite(async ({ url, directory, folder }) => {
  const port = await freePort();
  const images = await startImageHost(folder);
  const args = [
    ...CHROMIUM_ARGUMENTS.map((argument) => argument.replace("rules=", `rules=${images.hostRule}, `)),
    "--ignore-certificate-errors",
    `--remote-debugging-port=${port}`,
  ];
  const browser = await chromium.launch({ executablePath: findChromium({ whole: true }), args });
  try {
    console.log(row("page", [...Object.keys(TARGETS), "layout shift"]));
    const location = pathsToVisit(directory).filter((path) => path.startsWith("/locations/"));
    for (const path of process.argv.length > 2 ? process.argv.slice(2) : [...PAGES, ...location]) {
      // An image host resizes a photograph once, and visitors get it from its cache.
      if (path === PHOTOGRAPHS_PATH) await audit(url + path, port);
      const result = await audit(url + path, port);
      const scores = Object.keys(TARGETS).map((category) => scoreOf(result, category));
      console.log(row(path, [...scores, shiftOf(result).toFixed(3)]));
      for (const miss of missedTargets(result)) {
        console.log(`  missed: ${miss}`);
        process.exitCode = 1;
      }
    }
  } finally {
    await browser.close();
    images.close();
  }
}, withPhotographs);
