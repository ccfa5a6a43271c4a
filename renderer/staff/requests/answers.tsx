import type { ReactNode } from "react";
import { formatSize, formatTime } from "../format.ts";
import type { Entry, File, Source } from "../schema-types.ts";

type OnDownload = (file: File) => void;

function answerOf({ value, files, consent }: Entry, onDownload: OnDownload): ReactNode {
  if (files.length > 0) {
    return files.map((file) => (
      <button key={file.id} type="button" data-kind="link" onClick={() => onDownload(file)}>
        Download {file.name} ({formatSize(file.size)})
      </button>
    ));
  }
  if (!consent) return value || <span className="staff-quiet">Not answered</span>;
  return (
    <>
      {consent.given ? "Yes" : "No"}, on {formatTime(consent.at)}
      <q className="staff-quiet">{consent.wording}</q>
    </>
  );
}

export const Answers = ({ entries, onDownload }: { entries: Entry[]; onDownload: OnDownload }): ReactNode => (
  <dl className="inbox-facts">
    {entries.map((entry, index) => (
      <div key={index}>
        <dt>
          {entry.label} {entry.removed && <span data-badge="">No longer on the form</span>}
        </dt>
        <dd>{answerOf(entry, onDownload)}</dd>
      </div>
    ))}
  </dl>
);

export function Origin({ source: { page, firstPage, referrer, utm } }: { source: Source }): ReactNode {
  const facts = [
    ["Sent from", page],
    ["First page", firstPage],
    ["Referring site", referrer],
    ...utm.map(({ name, value }) => [name, value]),
  ].filter(([, value]) => value);
  if (facts.length === 0) return null;
  return (
    <>
      <h3>Where it came from</h3>
      <dl className="inbox-facts">
        {facts.map(([name, value], index) => (
          <div key={index}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
