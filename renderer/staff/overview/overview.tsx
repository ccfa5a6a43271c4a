import { type ReactNode, useState } from "react";
import { counted } from "../format.ts";
import { Select } from "../parts/fields.tsx";
import { Problem } from "../parts/problem.tsx";
import type { Overview as Counts } from "../schema-types.ts";
import { useQuery } from "../session/use-query.ts";
import { Chart } from "./chart.tsx";

const OVERVIEW = `query Overview($from: DateTime!, $weeks: Int!) {
  overview(from: $from, weeks: $weeks) {
    total weeks forms { name count } campaigns { name count } answerTimes medianMinutesToAnswer
  }
}`;

const PERIODS = [4, 12, 26, 52];
/** In the order of `Overview.answerTimes`. */
const ANSWER_TIMES = ["Under 1 hour", "1 to 4 hours", "4 to 24 hours", "1 to 3 days", "Over 3 days", "Not yet"];

/** The start of a Monday in the reader's time zone. */
function monday(weeksAgo: number): Date {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() - ((now.getDay() + 6) % 7) - 7 * weeksAgo);
}

function formatMinutes(minutes: number): string {
  if (minutes < 120) return counted(Math.max(minutes, 1), "minute");
  return minutes < 48 * 60 ? counted(Math.ceil(minutes / 60), "hour") : counted(Math.ceil(minutes / 1440), "day");
}

function Charts({ weeks, forms, campaigns, answerTimes, medianMinutesToAnswer: median }: Counts): ReactNode {
  const nameOf = (week: number): string =>
    monday(weeks.length - 1 - week).toLocaleDateString(undefined, { month: "short", day: "numeric" });
  return (
    <div className="staff-panels">
      <Chart
        title="Requests by week"
        by="Week from"
        hasColumns
        tallies={weeks.map((count, week) => ({ name: nameOf(week), count }))}
      />
      <Chart
        title="Time to first answer"
        by="Answered in"
        tallies={ANSWER_TIMES.map((name, index) => ({ name, count: answerTimes[index] ?? 0 }))}
      >
        <p className="staff-quiet">
          From its arrival until a request is first marked in progress or done.
          {median !== null && ` Half of those answered took ${formatMinutes(median)} or less.`}
        </p>
      </Chart>
      <Chart title="Requests by form" by="Form" tallies={forms} />
      <Chart
        title="Requests by campaign"
        by="Campaign"
        tallies={campaigns.map(({ name, count }) => ({ name: name || "No campaign", count }))}
      />
    </div>
  );
}

export default function Overview(): ReactNode {
  const [weeks, setWeeks] = useState(12);
  const { data, error, loading } = useQuery<{ overview: Counts }>(OVERVIEW, {
    from: monday(weeks - 1).toISOString(),
    weeks,
  });
  return (
    <>
      <div className="staff-row inbox-count">
        <strong role="status">
          {loading ? "Loading…" : data && `${counted(data.overview.total, "request")}, not counting spam`}
        </strong>
        <Select
          label="Period"
          options={PERIODS.map((count) => [String(count), `Last ${count} weeks`])}
          value={String(weeks)}
          onChange={(count) => setWeeks(Number(count))}
        />
      </div>
      <Problem error={error} />
      {data && data.overview.total > 0 && <Charts {...data.overview} />}
    </>
  );
}
