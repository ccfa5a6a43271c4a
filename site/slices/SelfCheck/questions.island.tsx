import { useKeptState } from "hearing-site/browser";
import { useMessages } from "hearing-site/messages";
import { type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { reveal, revealError } from "../../tools/reveal.ts";
import { type Answers, type Check, verdictOf } from "./outcome.ts";
import messages from "./questions.messages.ts";
import { Result } from "./result.tsx";

interface Progress {
  answers: Answers;
  /** Set once a result has been asked for: from then on, questions with no answer are marked. */
  hasFinished?: boolean;
  showsResult?: boolean;
}

/** There is no form element, so nothing can submit the answers, with or without JavaScript. */
export default function Questions(check: Check): ReactNode {
  const t = useMessages(messages);
  const id = useId();
  const root = useRef<HTMLDivElement>(null);
  const [{ answers, hasFinished, showsResult }, setProgress, { forget }] = useKeptState<Progress>("check", {
    answers: {},
  });
  const verdict = verdictOf(check, answers);
  const firstSign = check.urgent.questions.findIndex((_, index) => answers[index]);

  // Only a press moves the view: a result or a warning that comes back after Back does not.
  const [presses, setPresses] = useState(0);
  useLayoutEffect(() => {
    if (presses === 0) return;
    const next = root.current?.querySelector<HTMLElement>(".self-check__result h3, [aria-invalid=true] input");
    next?.focus({ preventScroll: true });
    if (next?.matches("input")) revealError(next);
    else reveal(next?.closest(".self-check__result"));
  }, [presses]);
  const lastAnswered = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (firstSign === lastAnswered.current) reveal(root.current?.querySelector("[role=alert]"));
  }, [firstSign]);

  function finish(): void {
    setProgress({ answers, hasFinished: true, showsResult: verdict !== null });
    setPresses(presses + 1);
  }

  function clear(): void {
    setProgress({ answers: {} });
    forget();
    root.current?.querySelector("input")?.focus();
  }

  function row(question: string, index: number): ReactNode {
    const name = `${id}${index}`;
    const isSkipped = Boolean(hasFinished) && !verdict && answers[index] === undefined;
    function choose(answer: boolean): void {
      lastAnswered.current = index;
      setProgress((last) => ({ ...last, answers: { ...last.answers, [index]: answer }, showsResult: false }));
    }
    return (
      <li key={index}>
        <div role="radiogroup" aria-labelledby={name} aria-describedby={`${name}error`} aria-invalid={isSkipped}>
          <p id={name}>{question}</p>
          {[true, false].map((answer) => (
            <label key={String(answer)} className="tool-choice">
              <input
                type="radio"
                name={name}
                autoComplete="off"
                checked={answers[index] === answer}
                onChange={() => choose(answer)}
              />
              {t(answer ? "yes" : "no")}
            </label>
          ))}
          <div id={`${name}error`} className="tool-error">
            {isSkipped && t("skipped")}
          </div>
        </div>
        {/* Said at once, since the visitor may never reach the button. */}
        {index === firstSign && (
          <div className="self-check__warning" role="alert">
            <strong>{check.urgent.title}</strong> {check.urgent.advice}
          </div>
        )}
      </li>
    );
  }

  return (
    <div ref={root}>
      <h3>{t("urgentPart")}</h3>
      <ol className="self-check__questions">{check.urgent.questions.map(row)}</ol>
      <h3>{t("dailyPart")}</h3>
      <ol className="self-check__questions">
        {check.questions.map((question, index) => row(question, check.urgent.questions.length + index))}
      </ol>
      <button type="button" className="button needs-script" onClick={finish}>
        {t("finish")}
      </button>
      {showsResult && verdict && <Result check={check} verdict={verdict} onClear={clear} />}
    </div>
  );
}
