import { useMessages } from "hearing-site/messages";
import { type ReactNode, useEffect, useRef } from "react";
import { type Findings, without } from "../../providers/finder/search.ts";
import { type CardSetting, ProviderCard } from "../../providers/provider-card.tsx";
import messages from "./finder.messages.ts";
import { type Options, RADII } from "./options.tsx";
import { describeDistance, describeFilter } from "./wording.ts";

export const PAGE_SIZE = 6;

interface ResultsProps {
  findings: Findings;
  isRestored: boolean;
  /** The form has moved on to another search, so this one cannot be loosened or added to. */
  isEarlier: boolean;
  setting: CardSetting;
  /** The editor's words for when nobody is in range. */
  advice: string;
  onMore(): void;
  onLoosen(options: Options): void;
  onCity(city: string): void;
}

/** A button for each change that would find someone. */
function Loosenings({ findings, setting, onLoosen }: ResultsProps): ReactNode {
  const t = useMessages(messages);
  const { radius, filters, nearest, obstacles } = findings;
  const wider = RADII.find((miles) => miles >= (nearest?.miles ?? Infinity));
  const ways = obstacles.map((names): [string, Options] => [
    t("drop", { filters: names.map((name) => `“${describeFilter(t, setting.glossary, filters, name)}”`) }),
    { radius, filters: without(filters, names) },
  ]);
  if (wider) ways.unshift([t("widen", { miles: wider }), { radius: wider, filters }]);
  if (ways.length === 0) return null;
  return (
    <div className="finder__loosen screen-only">
      <p>{t("loosen")}</p>
      <p className="actions">
        {ways.map(([text, options]) => (
          <button key={text} type="button" className="button button--secondary" onClick={() => onLoosen(options)}>
            {text}
          </button>
        ))}
      </p>
    </div>
  );
}

/** A city's name alone finds only those inside it, and may be a person's too, so the visitor chooses. */
function Cities({ findings: { subject }, onCity }: ResultsProps): ReactNode {
  const t = useMessages(messages);
  if (!("typed" in subject) || !subject.cities?.length) return null;
  return (
    <p className="finder__cities actions screen-only">
      {subject.cities.map((city) => (
        <button key={city} type="button" className="button" onClick={() => onCity(city)}>
          {t("searchNear", { city })}
        </button>
      ))}
    </p>
  );
}

export function Results(props: ResultsProps): ReactNode {
  const t = useMessages(messages);
  const { findings, isRestored, isEarlier, setting, advice, onMore } = props;
  const { subject, limit, matches, nearest, hasMore } = findings;
  const origin = "origin" in subject ? subject.origin : undefined;
  const shown = nearest ? [nearest] : matches;
  const list = useRef<HTMLUListElement>(null);

  // After "Show more", reading goes on from the first new provider.
  useEffect(() => {
    if (limit > PAGE_SIZE && !isRestored) list.current?.querySelectorAll("h3")[limit - PAGE_SIZE]?.focus();
  }, [limit, isRestored]);

  return (
    <div className="finder__results">
      {!isEarlier && <Cities {...props} />}
      {matches.length === 0 && !isEarlier && <Loosenings {...props} />}
      {matches.length === 0 && origin && advice && <p className="prose">{advice}</p>}
      {origin && shown.length > 0 && (
        <p className="note">{origin.isRough ? t("rough", { zip: origin.name }) : t("straight")}</p>
      )}
      <ul className="provider-list" ref={list}>
        {shown.map((match) => (
          <ProviderCard
            key={match.provider.uid}
            provider={match.provider}
            setting={setting}
            distance={describeDistance(t, match)}
          />
        ))}
      </ul>
      {shown.length > 0 && (
        <p className="actions screen-only">
          {hasMore && !isEarlier && (
            <button type="button" className="button button--secondary" onClick={onMore}>
              {t("more")}
            </button>
          )}
          <button type="button" className="button button--secondary" onClick={() => print()}>
            {t("print")}
          </button>
        </p>
      )}
    </div>
  );
}
