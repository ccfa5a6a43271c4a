import { type ComponentType, lazy, type ReactNode, Suspense, useCallback, useEffect, useState } from "react";
import { LateProblem, Problem } from "./parts/problem.tsx";
import { CLEAN_DESK, type DeskProps } from "./requests/desk.ts";
import { Requests } from "./requests/requests.tsx";
import type { Staff } from "./schema-types.ts";
import { useSession } from "./session/session.ts";
import { TEAM, type Team } from "./session/team.ts";
import { type LateFailure, LateFailureContext } from "./session/use-action.ts";
import { POLL_SECONDS, useLive } from "./session/use-live.ts";
import { useQuery } from "./session/use-query.ts";
import { useTokenWatch } from "./session/use-token-watch.ts";
import { hrefOf, usePlace } from "./use-place.ts";

type Page = ComponentType<Team & { id?: string }>;

const NotLoaded = (): ReactNode => <p className="staff-alert">This part could not be loaded. Reload the page.</p>;
const late = (load: () => Promise<{ default: Page }>): Page => lazy(() => load().catch(() => ({ default: NotLoaded })));

const SECTIONS: { name: string; title: string; role?: Staff["role"]; Page?: Page }[] = [
  { name: "requests", title: "Requests" },
  { name: "overview", title: "Overview", Page: late(() => import("./overview/overview.tsx")) },
  { name: "account", title: "Your account", Page: late(() => import("./account/account.tsx")) },
  { name: "admin", title: "Admin", role: "ADMIN", Page: late(() => import("./admin/admin.tsx")) },
  { name: "log", title: "Audit log", role: "ADMIN", Page: late(() => import("./admin/audit-log.tsx")) },
];

export function Workspace({ leave, desk, setDesk }: DeskProps & { leave(query?: string): void }): ReactNode {
  const isLive = useLive(useSession());
  useTokenWatch(useCallback(() => leave("?ended"), [leave]));
  const { section, id } = usePlace();
  const { data: team, error } = useQuery<Team>(TEAM);
  const sections = SECTIONS.filter(({ role }) => !role || role === team?.viewer.role);
  const { name: current = "requests", Page } = sections.find(({ name }) => name === section) ?? {};
  const [lateFailure, setLateFailure] = useState<LateFailure>();
  const openId = current === section ? id : undefined;

  // A tab that was on another page at logout still holds the last reader's search and notes.
  const owner = team?.viewer.email;
  useEffect(() => {
    if (owner && owner !== desk.owner) setDesk({ ...CLEAN_DESK, owner });
  }, [owner, desk.owner, setDesk]);

  return (
    <div className="inbox">
      <div className="staff-row inbox-head">
        <h1>Inbox</h1>
        <span className="staff-quiet inbox-live" data-live={isLive ? "" : undefined}>
          {isLive ? "Live" : `Checking every ${POLL_SECONDS.withoutSocket} seconds`}
        </span>
        <span className="staff-quiet inbox-viewer">{team?.viewer.email}</span>
        <button type="button" onClick={() => leave()}>
          Log out
        </button>
      </div>
      {team && owner === desk.owner ? (
        <LateFailureContext value={setLateFailure}>
          <nav className="inbox-sections" aria-label="Inbox">
            {sections.map(({ name, title }) => (
              <a key={name} href={hrefOf(name)} aria-current={name === current && "page"}>
                {title}
              </a>
            ))}
          </nav>
          <LateProblem failure={lateFailure} onSeen={() => setLateFailure(undefined)} />
          <Suspense key={current} fallback={<p>Loading…</p>}>
            {Page ? <Page {...team} id={openId} /> : <Requests {...team} desk={desk} setDesk={setDesk} id={openId} />}
          </Suspense>
        </LateFailureContext>
      ) : (
        <>
          <Problem error={error} />
          {!error && <p>Loading…</p>}
        </>
      )}
    </div>
  );
}
