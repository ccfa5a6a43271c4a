import { defineLayout, type Document, Image } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { ownOrShared } from "../components/helpline.tsx";
import { Footer } from "./footer.tsx";
import { Frame, loadSurroundings, Logo } from "./frame.tsx";
import { Header } from "./header.tsx";
import messages from "./layouts.messages.ts";

/** PCBG's brand led its header before editors could choose, and documents saved then have no choice. */
const leadsWithPartner = (partner: Document<"partner"> | null): boolean =>
  partner?.data.layout ? partner.data.layout === "Partner's first" : partner?.uid === "pcbg";

/**
 * Both brands, with the partner's own phone number and terms.
 * `landingpage` leads with the company's brand; `landingpage-pcbg` leads with the partner's.
 */
export const partnerLayout = defineLayout({
  async load({ content, params: { uid = "" } }) {
    const [surroundings, partner] = await Promise.all([loadSurroundings(content), content.getByUID("partner", uid)]);
    const variant = leadsWithPartner(partner) ? ("landingpage-pcbg" as const) : ("landingpage" as const);
    return {
      ...surroundings,
      variant,
      helpline: ownOrShared(partner?.data, surroundings.helpline),
      partner: partner?.data,
    };
  },
  Component({ data: { partner, variant, ...surroundings }, children }) {
    const t = useMessages(messages);
    const partnerName = partner && (
      <p className="partner-name">
        <Image field={partner.logo} sizes="10rem" decorative />
        {partner.title}
      </p>
    );
    const header = (
      <Header variant={variant} helpline={surroundings.helpline}>
        {variant === "landingpage" ? (
          <>
            <Logo />
            {partnerName}
          </>
        ) : (
          <>
            {partnerName}
            <p className="provided-by">{t.rich("providedBy", { logo: <Logo /> })}</p>
          </>
        )}
      </Header>
    );
    return (
      <Frame header={header} footer={<Footer {...surroundings} terms={partner?.terms} />}>
        {children}
      </Frame>
    );
  },
});
