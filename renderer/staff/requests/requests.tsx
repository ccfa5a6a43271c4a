import { type ReactNode, useEffect, useRef, useState } from "react";
import { counted } from "../format.ts";
import { Pager } from "../parts/pager.tsx";
import { Problem } from "../parts/problem.tsx";
import type { Team } from "../session/team.ts";
import { useAction } from "../session/use-action.ts";
import { useQuery } from "../session/use-query.ts";
import { type Choices, type DeskProps, filterOf } from "./desk.ts";
import { Filters } from "./filters.tsx";
import { List } from "./list.tsx";
import { LIST, type ListData } from "./queries.ts";
import { Request } from "./request.tsx";

const TYPING_PAUSE_MS = 250;

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** The filters and the list, and beside them the request with this `id`. */
export function Requests({ id, desk, setDesk, ...team }: Team & DeskProps & { id: string | undefined }): ReactNode {
  const { choices, cursors, drafts } = desk;
  const search = useAfterPause(choices.search);
  const { data, error, loading } = useQuery<ListData>(LIST, {
    filter: filterOf({ ...choices, search }),
    order: choices.isNewestFirst ? "NEWEST_FIRST" : "OLDEST_FIRST",
    after: cursors[cursors.length - 1],
  });
  const action = useAction(choices);
  const isLoading = loading || search !== choices.search;
  const results = useRef<HTMLElement>(null);

  const choose = (changed: Partial<Choices>): void =>
    setDesk((last) => ({ ...last, choices: { ...last.choices, ...changed }, cursors: [] }));

  const isPastTheEnd = !isLoading && !error && data?.page.items.length === 0 && cursors.length > 0;
  useEffect(() => {
    if (isPastTheEnd) setDesk((last) => ({ ...last, cursors: last.cursors.slice(0, -1) }));
  }, [isPastTheEnd, setDesk]);

  // When a request closes, the focus goes back to its row.
  const lastId = useRef(id);
  useEffect(() => {
    const rows = [...(results.current?.querySelectorAll("a") ?? [])];
    if (lastId.current && !id) (rows.find(({ dataset }) => dataset.id === lastId.current) ?? results.current)?.focus();
    lastId.current = id;
  }, [id]);

  function status(): string {
    if (isLoading) return "Loading…";
    if (error || !data) return "Not up to date";
    const amount = data.page.total === 0 ? "No requests" : counted(data.page.total, "request");
    return choices.view === "waiting" ? `${amount} waiting` : amount;
  }

  const exportAs = (extension: string, label: string): ReactNode => (
    <button
      type="button"
      onClick={() => action.download(`/export.${extension}`, `requests.${extension}`, filterOf(choices))}
    >
      Export {label}
    </button>
  );

  return (
    <div className="inbox-requests" data-open={id && ""}>
      <div className="inbox-tools">
        {Boolean(data?.undelivered.total) && (
          <div className="staff-row staff-alert">
            <span>Mail or the webhook is undelivered for {counted(data?.undelivered.total ?? 0, "request")}.</span>
            <button type="button" onClick={() => choose({ view: "undelivered" })}>
              Show
            </button>
            <button type="button" onClick={() => action.mutate("mutation SendAll { sendAgain }")}>
              Send all again
            </button>
          </div>
        )}
        <Filters
          {...team}
          choices={choices}
          forms={data?.forms ?? []}
          campaigns={data?.campaigns ?? []}
          onChange={choose}
        />
        <Problem error={error ?? action.error} isBusy={action.isBusy} />
        <div className="staff-row inbox-count">
          <strong role="status">{status()}</strong>
          {search.trim() && choices.view !== "all" && (
            <button type="button" data-kind="link" onClick={() => choose({ view: "all" })}>
              Search in every state
            </button>
          )}
          {team.viewer.role === "ADMIN" && (
            <span className="staff-row">
              {exportAs("xlsx", "Excel")}
              {exportAs("csv", "CSV")}
            </span>
          )}
        </div>
      </div>
      <section ref={results} className="inbox-results" tabIndex={-1} aria-label="Requests" aria-busy={isLoading}>
        <List rows={data?.page.items ?? []} openId={id} />
        <Pager
          cursors={cursors}
          next={data?.page.next ?? null}
          onTurn={(turned) => {
            setDesk((last) => ({ ...last, cursors: turned }));
            results.current?.focus();
          }}
        />
      </section>
      {id ? (
        <Request
          key={id}
          id={id}
          {...team}
          draft={drafts[id] ?? ""}
          onDraft={(change) =>
            setDesk((last) => ({ ...last, drafts: { ...last.drafts, [id]: change(last.drafts[id] ?? "") } }))
          }
        />
      ) : (
        Boolean(data?.page.items.length) && <p className="staff-quiet inbox-hint">Choose a request to read it.</p>
      )}
    </div>
  );
}
