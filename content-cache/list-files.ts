import glob from "fast-glob";

/** The files in a folder and below, sorted, with `/` in their paths. Links are followed; a missing folder is empty. */
export const listFiles = (directory: string, ignore: string[] = []): string[] =>
  glob.sync("**", { cwd: directory, dot: true, ignore }).sort();
