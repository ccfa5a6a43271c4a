import { relative } from "node:path";
import type { Plugin } from "postcss";
import { normalizePath } from "vite";
import { generalWarning, type Problem } from "../../../content-cache/errors.ts";
import type { Project } from "../../definition/project.ts";

/** Vite drops an `@import` that follows another rule, as CSS says. Tailwind 4 in Next.js takes one anywhere. */
export const findLateImports = ({ root }: Project, found: Problem[]): Plugin => ({
  postcssPlugin: "site:late-imports",
  OnceExit(_sheet, { result }) {
    for (const { text, node } of result.warnings()) {
      if (!/^@import .*must precede/.test(text)) continue;
      const file = normalizePath(relative(root, node.source?.input.file ?? root));
      const message = `${file} has an @import after another rule, where it is ignored. Move it to the top of the file.`;
      found.push(generalWarning("late-import", message));
    }
  },
});
