// One document, in the main locale, holds the old addresses of every locale.
import type { LoadContext, SiteWarning } from "hearing-site";

type Context = Pick<LoadContext, "content" | "config" | "locale">;

export async function writtenRedirects({ content }: Context) {
  const { id, data } = await content.single("redirects");
  return data.rules.flatMap(({ from, to }) => (from.trim() && to?.href ? [{ from, to: to.href, documentId: id }] : []));
}

export async function translatedRedirects({ content, config: { locales }, locale }: Context): Promise<SiteWarning[]> {
  if (locale.id === locales[0].id) return [];
  const message = `The “Redirects” document in ${locale.id} is not used. Move its rows to the one in ${locales[0].id}, which serves every language.`;
  return (await content.list("redirects", { fields: [] })).map(({ id }) => ({ documentId: id, message }));
}
