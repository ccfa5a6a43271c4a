import glob from "fast-glob";

/** The id of the sample document in `sample/<name>.yaml`. It outlives a change of UID, as in Prismic. */
export const sampleId = (name: string): string => name.replaceAll("/", ".");

/** Each file of a site's `sample/` folder, and the name that it gives its document. */
export const listSampleFiles = (directory: string): { file: string; name: string }[] =>
  glob
    .sync("**/*.{yaml,yml}", { cwd: directory, caseSensitiveMatch: false })
    .sort()
    .map((file) => ({ file, name: file.replace(/\.ya?ml$/i, "") }));
