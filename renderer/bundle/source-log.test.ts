import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../e2e/support/host-site.ts";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { SourceLog } from "./source-log.ts";
import { sourceKey } from "./sources.ts";

test.each(["web/node_modules/greet", "node_modules/@acme/greet", "web/node_modules/outer/node_modules/greet"])(
  "another version of %s changes the bundle's key, with no change of a lock file",
  (folder) => {
    const workspace = temporaryFolder();
    const project = { root: join(workspace, "web"), siteDirectory: join(workspace, "web/site"), config: {} };
    const install = (version) => writeFiles(workspace, { [`${folder}/package.json`]: JSON.stringify({ version }) });
    writeFiles(workspace, { "web/site/site.ts": "" });
    install("1.0.0");
    const log = new SourceLog(project);
    log.add(join(workspace, folder, "lib/index.js"));
    const { imported } = log.close();
    const before = sourceKey(project, imported);
    install("2.0.0");
    expect(sourceKey(project, imported)).not.toBe(before);
  },
);
