import { join } from "node:path";
import { isSeq, type Node, parseDocument, visit } from "yaml";
import { z } from "zod";
import { isSiteError, messageOf, SiteError } from "../errors.ts";
import { readText } from "../files.ts";
import { loadModels } from "../models/load-models.ts";
import { fieldsOf, own } from "../models/models.ts";
import type { ApiDocument } from "../source/api.ts";
import { Expander, NEEDS_QUOTES } from "./expand.ts";
import { listSampleFiles, sampleId } from "./sample-files.ts";

/** Keys that describe the document; all others are its fields. */
const sampleFile = z.looseObject({
  uid: z.string(NEEDS_QUOTES).optional(),
  lang: z.string().optional(),
  tags: z.array(z.string(NEEDS_QUOTES)).default([]),
  published: z.iso.date().default("2026-01-01"),
  /** The name of the document that this one translates. */
  translates: z.string().optional(),
});

/** In text without quotes, YAML takes `!word` for a tag, `&word` for an anchor and ` #word` for a comment. */
function lostText({ tag, anchor, comment, ...node }: Node, reused: Set<string>): string | undefined {
  if (tag?.startsWith("!")) return tag;
  if (anchor && !reused.has(anchor)) return `&${anchor}`;
  const isPlain = "type" in node && node.type === "PLAIN";
  return isPlain && comment && /^\S/.test(comment) ? `#${comment}` : undefined;
}

/** In a list of lists, which is a table, `1.50` and `007` are text and stay as they were typed. */
function parse(text: string): unknown {
  const document = parseDocument(text);
  if (document.errors[0]) throw document.errors[0];
  const reused = new Set<string>();
  visit(document, { Alias: (_key, { source }) => void reused.add(source) });
  visit(document, {
    Node(_key, node) {
      const lost = lostText(node, reused);
      if (!lost) return;
      const line = text.slice(0, node.range?.[0]).split("\n").length;
      throw new Error(`line ${line}: YAML would drop “${lost}”. Put the whole text in quotes`);
    },
  });
  visit(document, {
    Scalar(_key, node, path) {
      if (node.value !== null && isSeq(path.at(-1)) && isSeq(path.at(-2))) node.value = node.source;
    },
  });
  return document.toJS();
}

/** Reads a YAML file and hands it to `interpret`. Any fault is reported with the file's name. */
export function readYaml<T>(path: string, interpret: (value: unknown) => T): T {
  try {
    return interpret(parse(readText(path)));
  } catch (error) {
    if (isSiteError(error)) throw error;
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new SiteError("usage", "bad-sample", `${path}: ${reason}`, {
      hint: "Correct the file; docs/content.md describes the format.",
    });
  }
}

/** Reads `sample/<type>.yaml` and `sample/<type>/<uid>.yaml` as the API would send them. */
export function loadSample(siteDirectory: string, mainLang = "en-us"): ApiDocument[] {
  const models = loadModels(siteDirectory);
  const expander = new Expander(models, join(siteDirectory, "public"));
  const directory = join(siteDirectory, "sample");
  const families = new Map<string, ApiDocument[]>();
  const files = new Map<string, string>();

  const documents = listSampleFiles(directory).map(({ file, name }) =>
    readYaml(join(directory, file), (value): ApiDocument => {
      const id = sampleId(name);
      if (files.has(id)) throw new Error(`${files.get(id)} is the same document; remove or rename one`);
      files.set(id, file);
      const [type = "", ...rest] = name.split("/");
      const model = own(models.types, type);
      if (!model) throw new Error(`there is no custom type "${type}"`);
      const {
        uid = rest.at(-1),
        lang = mainLang,
        tags,
        published,
        translates = name,
        ...fields
      } = sampleFile.parse(value ?? {});
      const hasUid = Object.values(model.json).some((tab) => Object.values(tab).some((field) => field.type === "UID"));
      const time = `${published}T12:00:00+0000`;
      const document = {
        id,
        uid: hasUid ? (uid ?? type) : null,
        type,
        lang,
        tags,
        first_publication_date: time,
        last_publication_date: time,
        slugs: [rest.at(-1) ?? type],
        linked_documents: [],
        data: expander.fields(fieldsOf(model), fields),
      };
      families.set(translates, [...(families.get(translates) ?? []), document]);
      return document;
    }),
  );

  for (const family of families.values()) {
    for (const document of family) {
      document.alternate_languages = family
        .filter((other) => other !== document)
        .map(({ id, type, lang, uid }) => ({ id, type, lang, uid: uid ?? undefined }));
    }
  }
  return documents;
}
