import { Link, type LinkValue, renderOnce, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { usable } from "../components/buttons.tsx";
import { type Helpline, Phone } from "../components/helpline.tsx";
import { SEARCH_PATH, SearchForm } from "../search/search-form.tsx";
import type { Surroundings } from "./frame.tsx";
import { LanguageSwitcher } from "./language-switcher.tsx";
import messages from "./layouts.messages.ts";

interface HeaderProps {
  variant: "default" | "landing" | "landingpage" | "landingpage-pcbg";
  helpline: Helpline;
  children: ReactNode;
}

const Search = renderOnce(SearchForm);

const Call = renderOnce(({ phone, hours }: Omit<Helpline, "email">) => (
  <p className="help-bar__call">
    <Phone number={phone} /> <span>{hours}</span>
  </p>
));

/** Help is in the same place in every variant. */
export function Header({ variant, helpline: { phone, hours, email }, children }: HeaderProps): ReactNode {
  const t = useMessages(messages);
  const { translations, path, addressOf } = usePage();
  // The search page has a larger field of its own.
  const hasSearch = variant === "default" && path !== addressOf(SEARCH_PATH);
  return (
    <header className="site-header" data-layout={variant}>
      <a className="skip-link button" href="#main">
        {t("skip")}
      </a>
      {(phone || email || translations.length > 0 || hasSearch) && (
        <div className="help-bar" data-tone="deep">
          <div className="container">
            {phone && <Call phone={phone} hours={hours} />}
            <p className="help-bar__links">
              {email && <a href={`mailto:${email}`}>{t("emailUs")}</a>}
              <LanguageSwitcher />
            </p>
            {hasSearch && <Search />}
          </div>
        </div>
      )}
      <div className="container masthead">{children}</div>
    </header>
  );
}

const leadsTo = ({ href }: LinkValue, path: string | null): boolean => href?.split("#")[0] === path;

type MenuProps = Pick<Surroundings, "navigation" | "navigationLang">;

/** One list of links: a row on a wide screen, a popover on a narrow one. */
export function Menu({ navigation, navigationLang }: MenuProps): ReactNode {
  const { path, uniqueId } = usePage();
  const links = usable([...navigation.header, navigation.action]);
  if (links.length === 0) return null;
  const current = links.some((link) => leadsTo(link, path)) ? path : null;
  return (
    <MenuLinks navigation={navigation} navigationLang={navigationLang} id={uniqueId("site-menu")} current={current} />
  );
}

interface MenuLinksProps extends MenuProps {
  id: string;
  /** The page's path, if the menu links to it. */
  current: string | null;
}

const MenuLinks = renderOnce(function MenuLinks({ navigation, navigationLang, id, current }: MenuLinksProps) {
  const t = useMessages(messages);
  const [action] = usable([navigation.action]);
  const relation = (link: LinkValue) => ({
    "aria-current": link.href === current ? ("page" as const) : undefined,
    "data-in-page": (link.href !== current && leadsTo(link, current)) || undefined,
  });
  return (
    <nav aria-label={t("mainMenu")}>
      <button type="button" className="menu-button" popoverTarget={id}>
        {t("openMenu")}
      </button>
      <div className="menu" id={id} popover="auto">
        <button type="button" className="menu-button" popoverTarget={id} popoverTargetAction="hide">
          {t("closeMenu")}
        </button>
        {usable(navigation.header).map((link, index) => (
          <Link key={index} field={link} lang={navigationLang} {...relation(link)} />
        ))}
        {action && <Link field={action} lang={navigationLang} className="button" {...relation(action)} />}
      </div>
    </nav>
  );
});
