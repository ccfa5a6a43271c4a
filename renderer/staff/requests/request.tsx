import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { formatTime, languageName } from "../format.ts";
import { Confirm } from "../parts/confirm.tsx";
import { Problem } from "../parts/problem.tsx";
import type { Submission } from "../schema-types.ts";
import { useSession } from "../session/session.ts";
import type { Team } from "../session/team.ts";
import { useAction } from "../session/use-action.ts";
import { useQuery } from "../session/use-query.ts";
import { hrefOf } from "../use-place.ts";
import { Answers, Origin } from "./answers.tsx";
import { Casework } from "./casework.tsx";
import { Deliveries } from "./deliveries.tsx";
import { type Draft, Notes } from "./notes.tsx";
import { requestQuery } from "./queries.ts";

export function Request({ id, draft, onDraft, ...team }: Team & Draft & { id: string }): ReactNode {
  const { backend, langs } = useSession();
  const { data, error } = useQuery<{ submission: Submission | null }>(requestQuery(backend.fileUrlKey), { id });
  const action = useAction();
  const [isAsking, setAsking] = useState(false);
  const headingId = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const request = data?.submission;
  const isGone = request === null;
  const hasHeading = Boolean(data ?? error);
  useEffect(() => void (hasHeading && heading.current?.focus()), [hasHeading, isGone]);

  async function remove(): Promise<void> {
    if (!(await action.mutate("mutation Delete($id: ID!) { deleteSubmission(id: $id) }", { id }))) return;
    onDraft(() => "");
    // Unless the reader has opened something else meanwhile.
    if (heading.current) location.replace(hrefOf("requests"));
  }

  return (
    <article className="staff-panel inbox-request" aria-labelledby={headingId}>
      <a className="inbox-close" href={hrefOf("requests")}>
        Back to the list
      </a>
      <h2 id={headingId} ref={heading} tabIndex={-1}>
        {isGone ? "This request has been deleted" : (request?.summary ?? (error ? "Not loaded" : "Loading…"))}
      </h2>
      <Problem error={error ?? action.error} isBusy={action.isBusy} />
      {request && (
        <>
          <p className="staff-quiet">
            {request.formTitle} · <time dateTime={request.receivedAt}>{formatTime(request.receivedAt)}</time>
            {langs.length > 1 && request.lang && ` · ${languageName(request.lang, langs)}`}
          </p>
          <Casework request={request} action={action} {...team} />
          <Answers entries={request.entries} onDownload={({ url, name }) => action.download(url, name)} />
          <Notes request={request} draft={draft} onDraft={onDraft} />
          <Origin source={request.source} />
          <Deliveries request={request} action={action} />
          {team.viewer.role === "ADMIN" && (
            <div className="staff-row inbox-end">
              <a href={hrefOf("log", id)}>Who has seen this</a>
              <button type="button" data-kind="danger" onClick={() => setAsking(true)}>
                Delete
              </button>
            </div>
          )}
          {isAsking && (
            <Confirm
              question="Delete this request?"
              yes="Delete for good"
              onAnswer={(isYes) => {
                setAsking(false);
                if (isYes) void remove();
              }}
            >
              Its answers, files and notes are erased for everyone. This cannot be undone.
            </Confirm>
          )}
        </>
      )}
    </article>
  );
}
