import { definePage, JsonLd, Link, messagesFor, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { Breadcrumbs, type Crumb } from "../../components/breadcrumbs.tsx";
import { Email } from "../../components/helpline.tsx";
import { Icon } from "../../components/icon.tsx";
import { PageHeader } from "../../components/page-header.tsx";
import { defaultLayout } from "../../layouts/default.tsx";
import { titled } from "../../pages/meta.ts";
import { glossaryFor } from "../glossaries.ts";
import { termIn } from "../glossary.ts";
import { type Location, locations } from "../network.ts";
import { isIssuable } from "../npi.ts";
import { CITY, DIRECTORY, LOCATION, STATE } from "../paths.ts";
import { Fact, PhoneNumber, ProviderFacts, Terms, Tty } from "../provider-card.tsx";
import { addressLine, dialAddress, directionsTo } from "../provider.ts";
import { codeOf } from "../states.ts";
import { slugOf } from "../words.ts";
import messages from "./directory.messages.ts";
import { medicalBusiness } from "./medical-business.ts";
import { orNotFound } from "./not-found.ts";
import { requestPath } from "./request-pages.tsx";

type PageData = Location & Record<"appointmentPath" | "mistakePath", string | null>;

function LocationPage({ data: { provider, details, appointmentPath, mistakePath } }: { data: PageData }): ReactNode {
  const { config, locale, path } = usePage();
  const t = useMessages(messages);
  const glossary = glossaryFor(locale);
  const { name, specialty, street, city, state, zip, phone, tty, email } = provider;
  const { npi, services, telehealth, verifiedOn } = details;
  const parents: Crumb[] = [
    { name: t("title"), path: DIRECTORY.path },
    { name: termIn(glossary, state), path: STATE.path, params: { state: slugOf(state) } },
    { name: city, path: CITY.path, params: { state: slugOf(state), city: slugOf(city) } },
  ];
  const query = `?location=${encodeURIComponent(`${name}, ${addressLine(provider)}`)}`;
  return (
    <>
      <PageHeader
        title={name}
        summary={termIn(glossary, specialty)}
        breadcrumbs={<Breadcrumbs parents={parents} title={name} />}
      />
      <div className="section container location" data-search-kind={t("kind")}>
        <section className="card full-bleed">
          <h2>{t("visit")}</h2>
          <address translate="no">
            {street}
            <br />
            <span data-search="title">{`${city}, ${state} ${zip}`}</span>
          </address>
          <p className="location__actions">
            <a href={dialAddress(phone)} className="button">
              <Icon name="phone" />
              <span>{t.rich("call", { phone: <PhoneNumber number={phone} /> })}</span>
            </a>
            <a href={directionsTo(provider)} rel="noreferrer" className="button button--secondary screen-only">
              <Icon name="pin" />
              {t("directions")}
            </a>
            {appointmentPath && (
              <Link href={appointmentPath + query} rel="nofollow" className="button button--secondary screen-only">
                <Icon name="calendar" />
                {t("appointment")}
              </Link>
            )}
          </p>
          <p className="provider__contact">
            <Tty number={tty} /> {email && <Email address={email} />}
          </p>
          <p className="note screen-only">{t("directionsNote")}</p>
        </section>
        <section>
          <h2>{t("about")}</h2>
          <dl className="provider-facts">
            <ProviderFacts provider={provider} glossary={glossary} />
            {services.length > 0 && (
              <Fact name={t("services")}>
                <Terms terms={services} glossary={glossary} />
              </Fact>
            )}
            {telehealth && <Fact name={t("telehealth")}>{t("offersTelehealth")}</Fact>}
            {npi && <Fact name="NPI">{isIssuable(npi) ? npi : t("sampleNpi", { npi })}</Fact>}
          </dl>
          {verifiedOn && <p className="note">{t("verified", { day: verifiedOn })}</p>}
          {mistakePath && (
            <p className="provider__contact screen-only">
              {`${t("mistakeQuestion")} `}
              <Link href={mistakePath + query} rel="nofollow">
                {t("mistake")}
              </Link>
            </p>
          )}
        </section>
      </div>
      <JsonLd value={medicalBusiness({ provider, details }, config.origin + encodeURI(path))} />
    </>
  );
}

export const locationPage = definePage({
  ...LOCATION,
  uidOf: "provider",
  layout: defaultLayout,
  params: async ({ content }) => Array.from((await content.derived(locations)).keys(), (uid) => ({ uid })),
  load: async (context): Promise<PageData> => ({
    ...orNotFound(await context.content.derived(locations, context.params.uid ?? "")),
    appointmentPath: await requestPath(context, "appointment"),
    mistakePath: await requestPath(context, "mistake"),
  }),
  meta({ data: { provider }, config, locale }) {
    const t = messagesFor(messages, locale);
    return {
      title: titled(t("locationTitle", { ...provider, state: codeOf(provider.state) }), config.brand),
      description: t("locationDescription", { ...provider, address: addressLine(provider) }),
    };
  },
  Component: LocationPage,
});
