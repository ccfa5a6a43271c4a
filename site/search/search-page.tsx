import { definePage, Link, type LinkValue, messagesFor } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { SearchResults } from "hearing-site/search";
import type { ReactNode } from "react";
import { usable } from "../components/buttons.tsx";
import { Email, Phone } from "../components/helpline.tsx";
import { defaultLayout } from "../layouts/default.tsx";
import { loadSurroundings, type Surroundings } from "../layouts/frame.tsx";
import { titled } from "../pages/meta.ts";
import { SEARCH_PATH, SearchForm } from "./search-form.tsx";
import messages from "./search.messages.ts";

/** Where to turn when the search finds nothing, or cannot run. */
function OtherWays({ navigation, navigationLang, helpline: { phone, hours, email } }: Surroundings): ReactNode {
  const t = useMessages(messages);
  const links = usable([...navigation.header, ...navigation.footer.flatMap((column) => column.links)]);
  const sections = new Map<string | null, LinkValue>(links.map((link) => [link.href, link]));
  return (
    <div className="search-help">
      {(phone || email) && (
        <div className="card">
          <h2>{t("help")}</h2>
          {phone && (
            <p>
              <Phone number={phone} /> {hours}
            </p>
          )}
          {email && <Email address={email} />}
        </div>
      )}
      {sections.size > 0 && (
        <nav aria-label={t("sections")}>
          <h2>{t("sections")}</h2>
          <div className="pills">
            {Array.from(sections, ([href, link]) => (
              <Link key={href} field={link} lang={navigationLang} />
            ))}
          </div>
        </nav>
      )}
    </div>
  );
}

export const searchPage = definePage({
  path: SEARCH_PATH,
  paths: { es: "/buscar" },
  layout: defaultLayout,
  async load({ content }) {
    const [surroundings, { data }] = await Promise.all([loadSurroundings(content), content.single("synonyms")]);
    return { surroundings, synonyms: data.groups.map(({ words }) => words.split(/[,;=\n]/)) };
  },
  // `private` keeps the address, and so the visitor's words, from the tag manager and from every Referer.
  meta: ({ config, locale }) => ({
    title: titled(messagesFor(messages, locale)("title"), config.brand),
    noindex: true,
    private: true,
  }),
  Component({ data: { surroundings, synonyms } }) {
    const t = useMessages(messages);
    return (
      <>
        <div className="page-header search-header" data-tone="sand">
          <div className="container">
            <h1>{t("label")}</h1>
            <SearchForm />
          </div>
        </div>
        <div className="section search-page">
          <div className="container">
            <SearchResults synonyms={synonyms} />
            <OtherWays {...surroundings} />
          </div>
        </div>
      </>
    );
  },
});
