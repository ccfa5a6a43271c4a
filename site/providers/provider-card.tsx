import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { type Glossary, hoursIn, termIn } from "./glossary.ts";
import messages from "./provider.messages.ts";
import { dialAddress, directionsTo, type Provider } from "./provider.ts";

/** What a card needs of the page's language. Plain data, so that the finder can be given it. */
export interface CardSetting {
  glossary: Glossary;
  /** The address of a location's page, up to its UID. */
  locationsPath: string;
}

/** Keeps "9 a.m." on one line. */
const withWholeTimes = (hours: string): string => hours.replace(/(\d) ([ap]\.?m\b)/gi, "$1\u00a0$2");

export function Fact({ name, lang, children }: { name: string; lang?: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd lang={lang}>{children}</dd>
    </div>
  );
}

export function PhoneNumber({ number }: { number: string }): ReactNode {
  return (
    <span className="provider__number" translate="no">
      {number}
    </span>
  );
}

/** A provider without a line of its own is reached through the relay service. */
export function Tty({ number = "711" }: { number: string | undefined }): ReactNode {
  return (
    <span>
      TTY <PhoneNumber number={number} />
    </span>
  );
}

/** A term that the glossary lacks is marked as English, for screen readers. */
export function Terms({ terms, glossary }: { terms: string[]; glossary: Glossary }): ReactNode {
  const isEnglish = useMessages(messages).tag.startsWith("en");
  return terms.flatMap((term, index) => {
    const shown = termIn(glossary, term);
    return [
      index > 0 && ", ",
      isEnglish || shown !== term ? (
        shown
      ) : (
        <span key={index} lang="en">
          {term}
        </span>
      ),
    ];
  });
}

/** The entries of a `<dl className="provider-facts">`. */
export function ProviderFacts({ provider, glossary }: { provider: Provider; glossary: Glossary }): ReactNode {
  const t = useMessages(messages);
  const { hours, languages, stepFree, takesNewPatients } = provider;
  const translated = hours ? hoursIn(glossary, hours) : t("hoursUnknown");
  return (
    <>
      <Fact name={t("hours")} lang={translated || t.tag.startsWith("en") ? undefined : "en"}>
        {withWholeTimes(translated ?? hours ?? "")}
      </Fact>
      <Fact name={t("languages")}>
        <Terms terms={languages} glossary={glossary} />
      </Fact>
      <Fact name={t("access")}>{t(stepFree ? "stepFree" : "mayHaveSteps")}</Fact>
      <Fact name={t("newPatients")}>
        {t(takesNewPatients === null ? "acceptingUnknown" : takesNewPatients ? "accepting" : "notAccepting")}
      </Fact>
    </>
  );
}

/** One location, in search results and in the directory. */
export function ProviderCard(props: { provider: Provider; setting: CardSetting; distance?: string }): ReactNode {
  const t = useMessages(messages);
  const { provider, setting, distance } = props;
  const { uid, name, specialty, street, city, state, zip, phone, tty, email } = provider;
  return (
    <li className="provider card full-bleed">
      <h3 tabIndex={-1} translate="no">
        <a href={setting.locationsPath + uid}>{name}</a>
      </h3>
      <p className="provider__kind">
        {distance && <strong>{distance}</strong>} <span>{termIn(setting.glossary, specialty)}</span>
      </p>
      <p translate="no">
        {street}
        <br />
        {`${city}, ${state} ${zip}`}
      </p>
      <p className="provider__contact">
        <a href={dialAddress(phone)}>
          <PhoneNumber number={phone} />
        </a>{" "}
        <Tty number={tty} />{" "}
        {email && (
          <a href={`mailto:${email}`} className="screen-only">
            {t("email")}
            <span className="visually-hidden">{` ${name}`}</span>
          </a>
        )}{" "}
        <a href={directionsTo(provider)} rel="noreferrer" className="screen-only">
          {t("directions")}
          <span className="visually-hidden">{` ${t("to", { name })}`}</span>
        </a>
      </p>
      <dl className="provider-facts">
        <ProviderFacts provider={provider} glossary={setting.glossary} />
      </dl>
    </li>
  );
}
