import { ConsentButton, Link, RichText, type RichTextValue, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { usable } from "../components/buttons.tsx";
import { Email, Phone } from "../components/helpline.tsx";
import type { Surroundings } from "./frame.tsx";
import messages from "./layouts.messages.ts";

interface FooterProps extends Surroundings {
  /** A partner's terms. */
  terms?: RichTextValue | undefined;
  children?: ReactNode;
}

export function Footer({ navigation, navigationLang, disclaimer, terms = [], children }: FooterProps): ReactNode {
  const { config } = usePage();
  const t = useMessages(messages);
  const legal = usable(navigation.legal);
  return (
    <footer className="site-footer" data-tone="deep">
      <div className="container">
        {children}
        {legal.length > 0 && (
          <nav className="footer-legal" aria-label={t("legal")}>
            {legal.map((link, index) => (
              <Link key={index} field={link} lang={navigationLang} />
            ))}
          </nav>
        )}
        <ConsentButton className="footer-consent" />
        <div className="footer-print">
          <RichText field={[...terms, ...disclaimer]} />
          <p>{`© ${config.brand}`}</p>
        </div>
      </div>
    </footer>
  );
}

/** The upper part of the full footer. */
export function Directory({ navigation, navigationLang, helpline: { phone, hours, email } }: Surroundings): ReactNode {
  const t = useMessages(messages);
  if (!phone && !email && navigation.footer.length === 0) return null;
  return (
    <div className="footer-directory">
      {(phone || email) && (
        <div className="footer-help">
          <h2>{t("talkToUs")}</h2>
          {phone && <Phone number={phone} />}
          {phone && <p>{hours}</p>}
          {email && <Email address={email} />}
        </div>
      )}
      {navigation.footer.map(({ heading, links }, column) => (
        <nav key={column} aria-label={heading} lang={navigationLang}>
          <h2>{heading}</h2>
          {usable(links).map((link, index) => (
            <Link key={index} field={link} />
          ))}
        </nav>
      ))}
    </div>
  );
}
