import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSample } from "../../content-cache/sample/load-sample.ts";
import { loadPreview, token } from "./preview.ts";
import { apiDocument, startPrismic } from "./prismic.ts";
import { ROOT, runSite, temporaryFolder } from "./site-command.ts";

const EXAMPLES = `
- { name: Eggs, label: Boil }
- { name: No label }
- { name: Misspelt, lable: Boil }
- { name: Throws, label: throw }
`;

/** The tiny site with the simulator, good and bad examples, and a slice that throws on request. */
export function tinyProjectWithSimulator() {
  const root = join(temporaryFolder(), "my project");
  mkdirSync(root);
  cpSync(join(ROOT, "e2e/fixtures/tiny-site"), join(root, "site"), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const edit = (file, from, to) => {
    const path = join(root, "site", file);
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  };
  edit("site.tsx", 'from "zod";', '$&\nimport { simulatorRoutes } from "hearing-site/simulator";');
  edit("site.tsx", "routes: [", "$&...simulatorRoutes,");
  edit("slices/Timer/minutes.island.tsx", "  return (", '  if (label === "throw") throw new Error("Burnt");\n$&');
  writeFileSync(join(root, "site/slices/Timer/examples.yaml"), EXAMPLES);
  return { root, edit };
}

export const SECRET = "secret-access-token";
export const timer = (label) => ({ slice_type: "timer", variation: "default", primary: { label }, items: [] });
export const recipe = (uid, data, rest) => apiDocument(uid, "recipe", { title: uid, ...data }, { uid, ...rest });
export const cookieFor = (ref) => `site-preview=${encodeURIComponent(ref)}`;

/** That site, built from a local Prismic that asks for a token, and ways to ask its preview function. `edits` change its definition. */
export async function previewedProject(...edits) {
  const { root, edit } = tinyProjectWithSimulator();
  for (const [from, to] of edits) edit("site.tsx", from, to);
  edit("sample/footer.yaml", /$/, "moved: [{ from: /recipes/old, to: /recipes/soup }]\n");
  const prismic = await startPrismic(loadSample(join(root, "site")), { accessToken: SECRET });
  const env = { PRISMIC_ACCESS_TOKEN: SECRET };
  const built = await runSite(["build", "--endpoint", prismic.endpoint], { cwd: root, env });
  if (built.status !== 0) throw new Error(built.stderr);

  const load = () => loadPreview(root, { endpoint: prismic.endpoint, accessToken: SECRET });
  let preview = await load();
  const send = (path, init) => preview(new Request(`https://kitchen.example${path}`, init));
  const get = (path, cookie = "", headers = {}) => send(path, { headers: { cookie, ...headers } });
  return {
    root,
    edit,
    prismic,
    send,
    get,
    restart: async () => void (preview = await load()),
    draft: (name, ...documents) => prismic.repository.draft(token(name), documents),
    text: async (path, ref) => (await get(path, cookieFor(ref))).text(),
    exported: (file) => readFileSync(join(root, "dist", file), "utf8"),
  };
}
