import { isMedia, PREVIEW_COOKIES } from "./host-rules.ts";
import { inOrderOfMatching } from "../../definition/redirect.ts";
import { isWithin, PREVIEW_PATH, RELAY_PATH } from "../../definition/reserved-paths.ts";
import { headerLines, redirectLines } from "./rule-files.ts";
import { assertWithin, FEWER_REDIRECTS, functionFiles, type HostFiles, type TargetInputs, textFile } from "./target.ts";

const FUNCTION = "/.netlify/functions/site";
/** Netlify names no cap, but warns that deploys may fail from here on. */
const MAX_REDIRECTS = 10_000;
const MAX_FILES_IN_FOLDER = 54_000;
/** Further media still reach an editor, through the function. */
const MAX_MEDIA_RULES = 1000;

export function netlifyFiles(inputs: TargetInputs): HostFiles {
  const { rules, files, adapter, preview } = inputs;
  assertWithin("Netlify", "redirects", rules.redirects.length, MAX_REDIRECTS, FEWER_REDIRECTS);
  for (const [folder, size] of folderSizes(files))
    assertWithin("Netlify", `files in one folder (/${folder})`, size, MAX_FILES_IN_FOLDER, "Choose another --target.");

  const inPreview = `Cookie=${PREVIEW_COOKIES.join(",")}`;
  const media = files
    .filter((file) => isMedia(file) && !rules.hashedFolders.some((folder) => isWithin(`/${file}`, folder)))
    .sort()
    .slice(0, MAX_MEDIA_RULES)
    .map((file) => `/${file.split("/").map(encodeURIComponent).join("/").replaceAll("*", "%2A")}`);
  const redirects = [
    ...rules.proxies.flatMap(({ path, to }) => [`${path} ${to} 200!`, `${path}/* ${to}/:splat 200!`]),
    ...[PREVIEW_PATH, `${PREVIEW_PATH}/*`, RELAY_PATH].map((path) => `${path} ${FUNCTION} 200!`),
    "# The first rule that matches wins, so these keep files away from the preview rule after them.",
    ...rules.hashedFolders.map((folder) => `${folder}/* ${folder}/:splat 200 ${inPreview}`),
    ...media.map((path) => `${path} ${path} 200 ${inPreview}`),
    `/* ${FUNCTION} 200! ${inPreview}`,
    ...inOrderOfMatching(rules.redirects).flatMap(redirectLines),
    // Without a "!", a rule applies only where there is no file.
    ...rules.errorFolders.map((folder) => `${folder}/* ${folder}/404.html 404`),
  ];
  return {
    inExport: [textFile("_redirects", redirects), textFile("_headers", headerLines(inputs))],
    beside: functionFiles("netlify/functions/site/site.mjs", {
      adapter,
      preview,
      code: "export default adapt(createPreview);",
    }),
  };
}

function folderSizes(files: string[]): Map<string, number> {
  const sizes = new Map<string, number>();
  for (const file of files) {
    const folder = file.slice(0, file.lastIndexOf("/") + 1);
    sizes.set(folder, (sizes.get(folder) ?? 0) + 1);
  }
  return sizes;
}
