import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, stringify } from "yaml";
import { copyBundledProject } from "./serve-sample.ts";
import { startSite } from "./site-command.ts";

/** Serves the site with each tool's first example alone on its page, and all three twice on /company. */
export async function serveTools() {
  const cwd = copyBundledProject();
  const write = (name, fields) => writeFileSync(join(cwd, "site/sample", `${name}.yaml`), stringify(fields));
  const pages = { SelfCheck: "hearing_health", AidComparison: "hearing_aids", ProviderFinder: "provider_network" };
  const slices = Object.entries(pages).map(([folder, type]) => {
    const [{ name, ...slice }] = parse(readFileSync(join(cwd, "site/slices", folder, "examples.yaml"), "utf8"));
    write(type, { title: name, slices: [{ slice: "hero", heading: name }, slice] });
    return slice;
  });
  write("company", { title: "Twice", slices: [...slices, ...slices] });
  const server = await startSite(["serve"], { cwd });
  return {
    url: server.url,
    async stop() {
      await server.stop();
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
