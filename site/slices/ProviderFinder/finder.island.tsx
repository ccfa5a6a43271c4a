import { useKeptState } from "hearing-site/browser";
import { useMessages } from "hearing-site/messages";
import { type ReactNode, type SyntheticEvent, useEffect, useId, useRef } from "react";
import { parseQuery } from "../../providers/finder/query.ts";
import { findProviders, findSubject, subjectAt } from "../../providers/finder/search.ts";
import type { CardSetting } from "../../providers/provider-card.tsx";
import cardMessages from "../../providers/provider.messages.ts";
import { SubmitButton } from "../../tools/controls.tsx";
import { reveal, revealError } from "../../tools/reveal.ts";
import messages from "./finder.messages.ts";
import { type Choices, FIRST_OPTIONS, OptionFields, type Options } from "./options.tsx";
import { currentPosition } from "./position.ts";
import { PAGE_SIZE, Results } from "./results.tsx";
import { useSearch } from "./use-search.ts";
import { describeFindings } from "./wording.ts";

interface FinderProps {
  hint: string;
  advice: string;
  choices: Choices;
  setting: CardSetting;
}

export default function Finder({ hint, advice, choices, setting }: FinderProps): ReactNode {
  const t = useMessages(messages);
  // An island is sent only the words that its first render asks for, and the cards come later.
  useMessages(cardMessages);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const statusLine = useRef<HTMLDivElement>(null);
  const showsAnswer = useRef(false);
  const [typed, setTyped] = useKeptState("typed", "");
  const [options, setOptions] = useKeptState("options", FIRST_OPTIONS);
  const [isNearMe, setNearMe] = useKeptState("near me", false);
  const { findings, isRestored, isEarlier, error, progress, run, retry } = useSearch();
  const summary = findings && describeFindings(t, setting.glossary, findings);

  useEffect(() => void (error && field.current?.focus()), [error]);
  // A visitor who is choosing filters or asking for more is left in place, unless that goes wrong.
  useEffect(() => {
    if (error) revealError(field.current);
    else if (showsAnswer.current || progress === "failed") reveal(statusLine.current);
    if (!progress) showsAnswer.current = false;
  }, [error, findings, progress]);

  function searchTyped(chosen: Options, text = typed): void {
    setNearMe(false);
    setTyped(text);
    run(async (read) => {
      const query = parseQuery(text, setting.glossary);
      if (query.kind === "refused") return t(query.reason);
      const subject = await findSubject(query, text.trim(), read);
      if (subject) return findProviders({ ...chosen, subject, limit: PAGE_SIZE }, read);
      if (query.kind === "zip") return t("noSuchZip", query);
      return t(query.town ? "noSuchTown" : "noSuchName", { typed: text.trim() });
    });
  }

  function searchNearMe(chosen: Options): void {
    setNearMe(true);
    setTyped("");
    run(
      async (read) => {
        const position = await currentPosition();
        if (!position) return t("notLocated");
        return findProviders({ ...chosen, subject: subjectAt(position), limit: PAGE_SIZE }, read);
      },
      { first: "locating" },
    );
  }

  /** Once there is an answer, or one is on its way, it follows the options. */
  function choose(chosen: Options): void {
    setOptions(chosen);
    if (error || (!findings && !progress)) return;
    if (!isNearMe || typed.trim()) searchTyped(chosen);
    else if (findings && !isEarlier) run((read) => findProviders({ ...findings, ...chosen, limit: PAGE_SIZE }, read));
    else searchNearMe(chosen);
  }

  function start(event: SyntheticEvent, search: typeof searchTyped): void {
    event.preventDefault();
    showsAnswer.current = true;
    search(options);
  }

  /** The button that was pressed is about to go, and would take the focus with it. */
  const focusStatus = (): void => statusLine.current?.focus();

  function followOffer(search: () => void): void {
    showsAnswer.current = true;
    search();
    focusStatus();
  }

  return (
    <>
      <form className="finder card full-bleed needs-script" noValidate onSubmit={(event) => start(event, searchTyped)}>
        <div className="tool-field">
          <label htmlFor={id}>{t("place")}</label>
          <p id={`${id}hint`}>{hint || t("hint")}</p>
          {/* It has no name, so that no submit can put it in a URL. */}
          <input
            id={id}
            ref={field}
            type="text"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
            autoComplete="postal-code"
            enterKeyHint="search"
            aria-describedby={`${id}hint ${id}error`}
            aria-invalid={Boolean(error)}
          />
          <div id={`${id}error`} className="tool-error" role="alert">
            {error}
          </div>
        </div>
        <p className="actions">
          <SubmitButton>{t("find")}</SubmitButton>
          <button type="button" className="button button--secondary" onClick={(event) => start(event, searchNearMe)}>
            {t("locate")}
          </button>
        </p>
        <OptionFields options={options} choices={choices} glossary={setting.glossary} onChange={choose} />
      </form>
      <div
        className={`finder__status${progress === "failed" ? " tool-error" : ""}`}
        role="status"
        tabIndex={-1}
        ref={statusLine}
      >
        {progress ? t(progress) : !isEarlier && summary}
      </div>
      {progress === "failed" && (
        <p>
          <button type="button" className="button" onClick={() => (retry(), focusStatus())}>
            {t("retry")}
          </button>
        </p>
      )}
      {summary && (isEarlier || progress === "failed") && (
        <p className="finder__earlier">{t("earlier", { summary })}</p>
      )}
      {findings && (
        <Results
          findings={findings}
          isRestored={isRestored}
          isEarlier={isEarlier}
          setting={setting}
          advice={advice}
          onLoosen={(chosen) => followOffer(() => choose(chosen))}
          onCity={(city) => followOffer(() => searchTyped(options, city))}
          onMore={() => {
            run((read) => findProviders({ ...findings, limit: findings.limit + PAGE_SIZE }, read), {
              addsToFindings: true,
            });
          }}
        />
      )}
    </>
  );
}
