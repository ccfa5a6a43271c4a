import type { Document, LoadContext } from "hearing-site";
import type { Field, FormDefinition, Region } from "hearing-site/forms";

export type FormContent = Document<"form">["data"];
type Row = FormContent["fields"][number];

const UNITED_STATES: Region = {
  dateFormat: "MM/DD/YYYY",
  phone: { groups: [3, 3, 4], callingCode: "1", neverStartsWith: "01" },
};

const text = (value: string): string | undefined => value.trim() || undefined;

/** Spaces are evened out because a browser does the same to an option's value. */
function list(value: string): string[] | undefined {
  const items = value.split("|").flatMap((item) => text(item.replace(/\s+/g, " ")) ?? []);
  return items.length > 0 ? items : undefined;
}

const toField = (row: Row): Field => ({
  type: row.type ?? "text",
  name: row.name.trim(),
  label: row.label.trim(),
  help: text(row.help),
  validation: text(row.validation),
  validationName: text(row.validation_name),
  message: text(row.message),
  timing: row.timing ?? undefined,
  masks: list(row.masks),
  options: list(row.options),
  autocomplete: text(row.autocomplete),
  value: text(row.value),
  fromAddress: row.from_address || undefined,
  minimum: row.minimum ?? undefined,
  limit: row.limit ?? undefined,
  step: row.step ?? undefined,
});

/** Editors write one flat list. Gives each row's field and the fields beside it; none when its group does not exist. */
export function arrange(rows: Row[]): { top: Field[]; placed: { field: Field; siblings: Field[] | undefined }[] } {
  const top: Field[] = [];
  const fields = rows.map(toField);
  for (const field of fields) if (field.type === "group") field.fields = [];

  const placed = fields.map((field, index) => {
    const parent = rows[index]?.group.trim();
    const canNest = field.type !== "group" && field.type !== "button";
    const group = canNest ? fields.find(({ name, type }) => type === "group" && name === parent) : undefined;
    const siblings = parent ? group?.fields : top;
    siblings?.push(field);
    return { field, siblings };
  });
  return { top, placed };
}

/** A field of a group is shown from the group's first row. */
const summaryName = ({ group, name }: Row): string => (text(group) ? `${group.trim()}.0.` : "") + name.trim();

/** The form with that UID in the page's language, or else in the main one. */
export async function loadForm(context: LoadContext, uid: string): Promise<FormDefinition | undefined> {
  const { content, config, locale } = context;
  const form =
    (await content.getByUID("form", uid, { lang: locale.id })) ??
    (await content.getByUID("form", uid, { lang: config.locales[0].id }));
  if (!form) return undefined;
  const { title, thank_you: thankYou, timing, fields } = form.data;
  return {
    id: uid,
    lang: form.lang,
    title,
    thankYouPath: thankYou?.kind === "document" ? thankYou.href : null,
    timing: timing ?? undefined,
    summary: fields.filter((row) => row.in_inbox_row).map(summaryName),
    fields: arrange(fields).top,
    region: UNITED_STATES,
  };
}
