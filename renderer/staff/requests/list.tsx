import type { ReactNode } from "react";
import { formatTime, languageName, STATE_NAMES } from "../format.ts";
import { useSession } from "../session/session.ts";
import { hrefOf } from "../use-place.ts";
import type { Row } from "./queries.ts";

export function List({ rows, openId }: { rows: Row[]; openId: string | undefined }): ReactNode {
  const { langs } = useSession();
  if (rows.length === 0) return null;
  return (
    <ul className="inbox-list">
      {rows.map(({ id, summary, formTitle, receivedAt, state, assignee, spamReason, lang }) => (
        <li key={id}>
          <a href={hrefOf("requests", id)} data-id={id} aria-current={id === openId}>
            <strong>{summary}</strong>{" "}
            <span>
              {formTitle} · <time dateTime={receivedAt}>{formatTime(receivedAt)}</time>
            </span>{" "}
            <span className="inbox-badges">
              <span data-badge={state}>{STATE_NAMES[state]}</span>{" "}
              {spamReason && state !== "SPAM" && <span data-badge="SPAM">Possible spam</span>}{" "}
              {lang && lang !== langs[0] && <span data-badge="">{languageName(lang, langs)}</span>} {assignee}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
