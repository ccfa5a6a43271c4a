import { defineSlice, Link } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { usable } from "../../components/buttons.tsx";
import { Email, helplineRules, ownOrShared, Phone } from "../../components/helpline.tsx";
import { Icon } from "../../components/icon.tsx";
import { headed, labeledLink } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import messages from "./contact.messages.ts";

function Way({ icon, title, children }: { icon: string; title: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <span className="icon-disc">
        <Icon name={icon} />
      </span>
      <div>
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}

export default defineSlice("contact", {
  rules: headed({ link: labeledLink }).and(helplineRules),
  load: async ({ content, slice }) => ownOrShared(slice.primary, (await content.single("settings")).data),
  Component({ slice: { primary }, data: { phone, hours, email } }) {
    const t = useMessages(messages);
    const [form] = usable([primary.link]);
    return (
      <Section className="split contact" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        <ul className="plain-list">
          {phone && (
            <Way icon="phone" title={t("call")}>
              <p className="contact__detail">
                <Phone number={phone} />
              </p>
              <p>{hours}</p>
              <p className="note">{t("relay")}</p>
            </Way>
          )}
          {email && (
            <Way icon="mail" title={t("write")}>
              <p className="contact__detail">
                <Email address={email} />
              </p>
              <p className="note">{t("notPrivate")}</p>
            </Way>
          )}
          {form && (
            <Way icon="captions" title={t("form")}>
              <p className="contact__detail">
                <Link field={form} />
              </p>
            </Way>
          )}
        </ul>
      </Section>
    );
  },
});
