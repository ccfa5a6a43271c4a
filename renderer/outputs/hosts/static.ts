import { nginxFiles } from "./nginx.ts";
import { functionFiles, type HostFiles, type TargetInputs } from "./target.ts";

export function staticFiles({ rules, adapter, preview }: TargetInputs): HostFiles {
  return {
    inExport: [],
    beside: [
      ...nginxFiles(rules),
      ...functionFiles("server.mjs", { adapter, preview, code: "await adapt(createPreview, import.meta.dirname);" }),
    ],
  };
}
