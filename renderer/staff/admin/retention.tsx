import { type ReactNode, useState } from "react";
import { counted } from "../format.ts";
import { Confirm } from "../parts/confirm.tsx";
import { Field } from "../parts/fields.tsx";
import { Panel } from "../parts/panel.tsx";
import { Problem } from "../parts/problem.tsx";
import { useAction } from "../session/use-action.ts";
import { useQuery } from "../session/use-query.ts";

const DAY_MS = 86_400_000;
const SET = "mutation SetRetention($days: Int) { setRetention(days: $days) }";
const OLDER = "query Older($until: DateTime) { submissions(filter: { until: $until }, first: 1) { total } }";

/** Says how much a period would delete at once, so that 30 typed for 300 is noticed. */
function Loss({ days }: { days: number }): ReactNode {
  const [until] = useState(() => new Date(Date.now() - days * DAY_MS).toISOString());
  const total = useQuery<{ submissions: { total: number } }>(OLDER, { until }).data?.submissions.total;
  return `This erases ${total === undefined ? "every older request" : counted(total, "request")} now, answered or not. It cannot be undone.`;
}

export function Retention(): ReactNode {
  const { data, error } = useQuery<{ retentionDays: number | null }>("query Retention { retentionDays }");
  const action = useAction();
  const [proposed, setProposed] = useState<number>();
  const days = data?.retentionDays;

  return (
    <Panel title="Retention">
      <p role="status">
        {data &&
          (days
            ? `Requests are deleted ${counted(days, "day")} after they arrive.`
            : "Requests are kept until someone deletes them.")}
      </p>
      <form
        className="staff-form"
        onSubmit={(event) => {
          event.preventDefault();
          setProposed(Number(new FormData(event.currentTarget).get("days")));
        }}
      >
        <Field label="Days to keep a request" name="days" type="number" min={1} max={36_500} />
        <Problem error={error ?? action.error} isBusy={action.isBusy} />
        <div className="staff-row">
          <button data-kind="main">Set the period</button>
          {days && (
            <button type="button" onClick={() => action.mutate(SET, { days: null })}>
              Keep them for good
            </button>
          )}
        </div>
      </form>
      {proposed && (
        <Confirm
          question={`Delete requests after ${counted(proposed, "day")}?`}
          yes="Delete them"
          onAnswer={(isYes) => {
            setProposed(undefined);
            if (isYes) void action.mutate(SET, { days: proposed });
          }}
        >
          <Loss days={proposed} />
        </Confirm>
      )}
    </Panel>
  );
}
