import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import type { Check, Verdict } from "./outcome.ts";
import messages from "./questions.messages.ts";

interface ResultProps {
  check: Check;
  verdict: Verdict;
  onClear(): void;
}

export function Result({ check, verdict, onClear }: ResultProps): ReactNode {
  const t = useMessages(messages);
  const { isUrgent, title, advice, link, noticed } = verdict;
  const count = noticed.length;
  return (
    <div className="self-check__result" data-urgent={isUrgent || undefined}>
      <h3 tabIndex={-1}>
        <span className="eyebrow">
          {isUrgent ? t("urgentScore", { count }) : t("score", { count, total: check.questions.length })}
        </span>{" "}
        {title}
      </h3>
      <p>{advice}</p>
      {!isUrgent && <p className="self-check__warning">{check.reminder}</p>}
      {count > 0 && (
        <>
          <h4>{t(isUrgent ? "tellDoctor" : "tellAtExam")}</h4>
          <ul>
            {noticed.map((question, index) => (
              <li key={index}>{question}</li>
            ))}
          </ul>
        </>
      )}
      <div className="actions">
        {link && (
          <a className="button" href={link.href} hrefLang={link.hrefLang}>
            {link.text}
          </a>
        )}
        <button type="button" className="button button--secondary" onClick={onClear}>
          {t("clear")}
        </button>
      </div>
    </div>
  );
}
