import { nodeAdapter as adapter } from "./adapters.ts";
import { nginxFiles } from "./nginx.ts";
import { refreshPages } from "./refresh-pages.ts";
import { functionFiles, type HostFiles, type TargetInputs } from "./target.ts";

export function staticFiles({ rules, files, origin, preview }: TargetInputs): HostFiles {
  return {
    inExport: refreshPages(rules.redirects, files, origin),
    beside: [
      ...nginxFiles(rules),
      ...functionFiles("server.mjs", { adapter, preview, code: "await adapt(createPreview, import.meta.dirname);" }),
    ],
  };
}
