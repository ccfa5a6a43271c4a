import { type ReactNode, useState } from "react";
import { formatTime } from "../format.ts";
import { Select } from "../parts/fields.tsx";
import { Pager } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { Problem } from "../parts/problem.tsx";
import type { AuditAction, AuditPage } from "../schema-types.ts";
import type { Team } from "../session/team.ts";
import { useQuery } from "../session/use-query.ts";
import { hrefOf } from "../use-place.ts";

const LOG = `query Log($subject: String, $after: String) {
  auditLog(subject: $subject, after: $after) { next items { at actor action subject detail } }
}`;

const ACTIONS: Record<AuditAction, string> = {
  OPENED: "opened",
  DOWNLOADED: "downloaded a file of",
  EXPORTED: "exported requests",
  DELETED: "deleted",
  CHANGED: "changed",
  CHANGED_ACCOUNT: "changed the account",
  CHANGED_RETENTION: "changed the retention period",
  SENT_AGAIN: "sent again",
  RESTORED: "restored a backup",
};

const subjectOf = (subject: string | null): ReactNode =>
  subject && !subject.includes("@") ? <a href={hrefOf("requests", subject)}>request {subject.slice(0, 8)}</a> : subject;

function Events({ subject }: { subject: string }): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const { data, error } = useQuery<{ auditLog: AuditPage }>(LOG, { subject, after: cursors[cursors.length - 1] });
  return (
    <>
      <Problem error={error} />
      {data?.auditLog.items.length === 0 && <p>Nothing is logged yet.</p>}
      <dl className="inbox-facts">
        {data?.auditLog.items.map((event, index) => (
          <div key={index}>
            <dt>{formatTime(event.at)}</dt>
            <dd>
              {event.actor} {ACTIONS[event.action]} {subjectOf(event.subject)}{" "}
              {event.detail && <span className="staff-quiet">({event.detail})</span>}
            </dd>
          </div>
        ))}
      </dl>
      <Pager cursors={cursors} next={data?.auditLog.next ?? null} onTurn={setCursors} />
    </>
  );
}

/** Of the request with this `id`, or else of everyone or one person. */
export default function AuditLog({ staff, id }: Team & { id?: string }): ReactNode {
  const [person, setPerson] = useState("");
  const subject = id ?? person;
  return (
    <Panel title={id ? `Who did what with request ${id.slice(0, 8)}` : "Who did what"}>
      {!id && (
        <Select
          label="Person"
          options={[["", "Everyone"], ...staff.map(({ email }): [string, string] => [email, email])]}
          value={person}
          onChange={setPerson}
        />
      )}
      <Events key={subject} subject={subject} />
    </Panel>
  );
}
