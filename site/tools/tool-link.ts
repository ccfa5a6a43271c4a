import { usePage } from "hearing-site";

/** A link as an island takes it: `Link` works only at build time. */
export interface ToolLink {
  href: string;
  text: string;
  hrefLang?: string | undefined;
}

/** Like `Link`, it marks a link to a page in another language. */
export function useToolLink(): (href: string, text: string) => ToolLink {
  const { otherLanguageOf } = usePage();
  return (href, text) => {
    const other = otherLanguageOf(href);
    return other ? { href, text: `${text} ${other.note}`, hrefLang: other.lang } : { href, text };
  };
}
