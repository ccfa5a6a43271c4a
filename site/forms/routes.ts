import { defineFile, type LoadContext, required } from "hearing-site";
import { findFieldFaults, publishForm } from "hearing-site/forms";
import { z } from "zod";
import { arrange, type FormContent, loadForm } from "./definition.ts";

type Context = Pick<LoadContext, "content" | "config">;

const filesIn = async ({ content }: Context, lang: string): Promise<string[]> =>
  (await content.list("form", { lang, fields: [] })).flatMap(({ uid }) => (uid ? `${uid}.json` : []));

const mainFiles = async (context: Context): Promise<{ file: string }[]> =>
  (await filesIn(context, context.config.locales[0].id)).map((file) => ({ file }));

async function translatedFiles(context: Context): Promise<{ lang: string; file: string }[]> {
  const others = context.config.locales.slice(1);
  const lists = others.map(async ({ id }) => (await filesIn(context, id)).map((file) => ({ lang: id, file })));
  return (await Promise.all(lists)).flat();
}

async function definitionFile(context: LoadContext): Promise<string> {
  const { config, params } = context;
  const locale = config.locales.find(({ id }) => id === params.lang) ?? config.locales[0];
  const uid = params.file?.replace(/\.json$/, "") ?? "";
  const definition = await loadForm({ ...context, locale }, uid);
  return definition ? publishForm(definition, locale) : "null";
}

/** Where the backend reads each form's definition, and a list by which it checks that it can. */
export const formRoutes = [
  defineFile({ path: "/forms/:file", locales: "main", params: mainFiles, body: definitionFile }),
  defineFile({ path: "/forms/:lang/:file", locales: "main", params: translatedFiles, body: definitionFile }),
  defineFile({
    path: "/forms.json",
    locales: "main",
    async body(context) {
      const all = [...(await mainFiles(context)), ...(await translatedFiles(context))];
      return JSON.stringify(all.map((params) => `/forms/${Object.values(params).join("/")}`));
    },
  }),
];

const soundFields = z.custom<FormContent["fields"]>().superRefine((rows, context) => {
  const complain = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: "custom", path, message });

  if (rows.every(({ type }) => type === "button" || type === "hidden"))
    complain([], "has no question. Add one and publish.");
  for (const [index, { field, siblings }] of arrange(rows).placed.entries()) {
    if (!siblings) complain([index, "group"], "must name a group of this form. A group or button cannot be in one.");
    for (const { property, complaint } of findFieldFaults(field, siblings ?? [field]))
      complain([index, property === "fromAddress" ? "from_address" : property], complaint);
    if (field.fromAddress && rows[index]?.group.trim())
      complain([index, "from_address"], "does not work on a field in a group.");
  }
});

export const formRules = { form: z.object({ title: required(), fields: soundFields }) };
