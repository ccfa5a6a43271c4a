import type { Form, Overview, Tally } from "../../../renderer/staff/schema-types.ts";
import type { Database } from "./database.ts";

const WEEK_MS = 7 * 86_400_000;

const tally = (
  column: string,
  most = -1,
): string => `(SELECT json_group_array(json_object('name', name, 'count', count))
  FROM (SELECT ${column} AS name, count(*) AS count FROM leads GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${most}))`;

const OVERVIEW = `WITH leads AS MATERIALIZED (
    SELECT form_id, campaign, (unixepoch(received_at) - unixepoch(:from)) / (7 * 86400) AS week,
      (unixepoch(answered_at) - unixepoch(received_at)) / 60 AS minutes
    FROM submissions INDEXED BY submissions_by_state
    WHERE state IN ('NEW', 'IN_PROGRESS', 'DONE') AND received_at >= :from AND received_at < :until)
  SELECT ${tally("week")} AS weeks, ${tally("form_id")} AS forms, ${tally("coalesce(campaign, '')", 20)} AS campaigns,
    ${tally("coalesce((minutes >= 60) + (minutes >= 240) + (minutes >= 1440) + (minutes >= 4320), 5)")} AS answerTimes,
    (SELECT minutes FROM leads WHERE minutes IS NOT NULL ORDER BY minutes
     LIMIT 1 OFFSET (SELECT (count(minutes) - 1) / 2 FROM leads)) AS median`;

export async function overviewOf(
  database: Database,
  forms: Form[],
  from: string,
  weekCount: number,
): Promise<Overview> {
  const until = new Date(Date.parse(from) + weekCount * WEEK_MS).toISOString();
  const [row] = (await database.execute(OVERVIEW, { from, until })).rows;
  const tallies = (column: string): Tally[] => JSON.parse(String(row?.[column])) as Tally[];
  const series = (column: string, length: number): number[] =>
    Array.from({ length }, (_, index) => tallies(column).find(({ name }) => Number(name) === index)?.count ?? 0);
  const weeks = series("weeks", weekCount);
  return {
    total: weeks.reduce((sum, count) => sum + count, 0),
    weeks,
    forms: tallies("forms").map(({ name, count }) => ({
      name: forms.find(({ id }) => id === name)?.title ?? name,
      count,
    })),
    campaigns: tallies("campaigns"),
    answerTimes: series("answerTimes", 6),
    medianMinutesToAnswer: row?.median as number | null,
  };
}
