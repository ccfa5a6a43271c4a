import { count, printable } from "../report.ts";
import { isError, type Problem } from "../../content-cache/errors.ts";

/** GitHub drops a whole summary that is over 1 MiB. */
const MAX_SECTION_BYTES = 400_000;

export interface Outcome {
  /** The snapshot that was built, or that failed to build. */
  snapshot?: string;
  /** Why there was nothing to do. */
  skipped?: string;
  /** The snapshot that was deployed. */
  deployed?: string;
  failure?: string;
  problems: (Problem & { editUrl?: string })[];
  /** How the build differs from the live site. */
  changes?: string;
}

export function jobSummary({ snapshot, skipped, deployed, failure, problems, changes }: Outcome): string {
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const listed = [...errors, ...warnings].flatMap(({ severity, message, code, path, editUrl }) => [
    `${severity}: ${message}`,
    `  ${[code, path, editUrl].filter(Boolean).join(" · ")}`,
  ]);
  const sections = [
    deployed ? `## Deployed snapshot ${deployed}` : "## Nothing was deployed",
    skipped ?? (!deployed && !failure && `Snapshot ${snapshot} builds.`),
    failure && asText(failure.split("\n")),
    listed.length > 0 &&
      `### ${count(errors.length, "error")}, ${count(warnings.length, "warning")}\n\n${asText(listed)}`,
    changes && shortened(changes.trim().split("\n")).join("\n"),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

/** In an indented code block, which nothing in a line can end, editors' words cannot become links or markup. */
const asText = (lines: string[]): string =>
  shortened(lines)
    .map((line) => `    ${printable(line)}`)
    .join("\n");

function shortened(lines: string[]): string[] {
  let size = 0;
  const kept = lines.filter((line) => (size += Buffer.byteLength(line) + 5) <= MAX_SECTION_BYTES);
  return kept.length === lines.length
    ? lines
    : [...kept, "", `… and ${count(lines.length - kept.length, "more line")}`];
}
