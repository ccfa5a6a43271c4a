import { relative } from "node:path";
import type { Plugin } from "vite";
import { inRenderer } from "../site-files.ts";
import type { Project } from "../../definition/project.ts";

const PRISMIC_NEXT = { file: "prismic-next.tsx", exports: ["PrismicNextLink", "PrismicNextImage", "PrismicPreview"] };
const STAND_INS: Record<string, { file: string; exports: string[] }> = {
  "next/link": { file: "link.tsx", exports: ["default"] },
  "next/image": { file: "image.tsx", exports: ["default"] },
  "@prismicio/next": PRISMIC_NEXT,
  "@prismicio/next/pages": PRISMIC_NEXT,
};
const NAMED_IMPORTS = /^(?:import|export) (?:\w+, )?\{([^}]*)\} from ["']([^"']+?)(?:\.js)?["']/gm;

const READ_CONTENT = "Read content in a `load` function, with content.asPrismic. Previews then need no code.";
const ADVICE: [imported: RegExp, advice: string][] = [
  [/^next\/font/, "Install the font from Fontsource, or write @font-face, in a stylesheet."],
  [/^next\/(navigation|router)/, "Use usePage() for the path, <a> to navigate, and a page's `validate` for a 404."],
  [/^next\/head$/, "Use a page's `meta`, or the site's `links`."],
  [/^next\/script/, "Use <ScriptIsland>, or the config's `tagManager`."],
  [/^next\/dynamic/, "Import the component directly, or make it an island. Slices are found by their folders."],
  [
    /^next\/(legacy|future)\/image|imgixLoader|getImageProps/,
    "Use the <Image> of next/image, or <PrismicNextImage>, with no loader.",
  ],
  [/useLinkStatus/, "Remove it: the site shows a progress bar of its own."],
  [/^next\/(app|document)/, "Use defineLayout."],
  [/^next\/og/, "Give the page's `meta` an `image`, or write the file with defineFile."],
  [/^next\/cache|revalidate|cacheTag/i, "Remove it: `site build` renders again the pages whose content changed."],
  [/SliceSimulator|getSlices/, "Add `simulatorRoutes` to the site's routes."],
  [/Locale/, "List the `locales` in the config."],
  [/@prismicio\/next/, READ_CONTENT],
];
const OTHERWISE = "Pages are rendered ahead of any request. Use definePage, defineFile or the site's `redirects`.";

/** Resolves the parts of Next.js that slices use to small equivalents, and refuses the rest with advice. */
export function nextImports({ root }: Project): Plugin[] {
  function refusal(imported: string, importer = ""): string {
    const [, advice = OTHERWISE] = ADVICE.find(([pattern]) => pattern.test(imported)) ?? [];
    return `${relative(root, importer)} imports ${imported}, which needs Next.js. ${advice} See docs/nextjs.md.`;
  }
  const packages = ["next", "@prismicio/next"];
  return [
    {
      name: "site:next-modules",
      enforce: "pre",
      // Or `site dev` would load the real ones, where they are still installed.
      config: () => ({ ssr: { noExternal: packages }, optimizeDeps: { exclude: packages } }),
      resolveId: {
        filter: { id: /^(@prismicio\/)?next(\/|$)/ },
        handler(id, importer) {
          const standIn = STAND_INS[id.replace(/\.js$/, "")];
          return standIn ? inRenderer(`bundle/compat/next/${standIn.file}`) : this.error(refusal(id, importer));
        },
      },
    },
    {
      // It runs once TypeScript is compiled, so it meets no types.
      name: "site:next-exports",
      transform: {
        filter: { code: /["'](@prismicio\/next|next\/)/ },
        handler(code, id) {
          for (const [, list = "", source = ""] of code.matchAll(NAMED_IMPORTS)) {
            const names = list.match(/(?<!\bas\s+)\b(?!as\b)\w+/g) ?? [];
            const missing = names.find((name) => STAND_INS[source]?.exports.includes(name) === false);
            if (missing) this.error(refusal(`${missing} from ${source}`, id));
          }
        },
      },
    },
  ];
}
