import { normalizePath, type Rolldown } from "vite";

export const importsOf = (module: Rolldown.ModuleInfo): string[] => [
  ...module.importedIds,
  ...module.dynamicallyImportedIds,
];

/** All that `entry` imports, at any depth. Modules that match `stopAt` are left out, with what only they import. */
export function modulesReachedFrom(
  bundler: Pick<Rolldown.PluginContext, "getModuleInfo">,
  entry: string,
  stopAt?: RegExp,
): Rolldown.ModuleInfo[] {
  const reached = new Set([normalizePath(entry)]);
  const modules: Rolldown.ModuleInfo[] = [];
  for (const id of reached) {
    const module = stopAt?.test(id) ? null : bundler.getModuleInfo(id);
    if (!module) continue;
    modules.push(module);
    for (const imported of importsOf(module)) reached.add(imported);
  }
  return modules;
}
