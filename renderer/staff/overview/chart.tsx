import type { CSSProperties, ReactNode } from "react";
import { Panel } from "../parts/panel.tsx";
import type { Tally } from "../schema-types.ts";

interface Props {
  title: string;
  /** What the tallies' names are: the heading of the table's first column. */
  by: string;
  tallies: Tally[];
  /** Columns suit time; the default is a bar to a line. */
  hasColumns?: boolean;
  children?: ReactNode;
}

/** Each bar gets `--share`, from 0 to 1, for the stylesheet to draw. A screen reader is sent to the table. */
export function Chart({ title, by, tallies, hasColumns, children }: Props): ReactNode {
  const most = Math.max(1, ...tallies.map(({ count }) => count));
  return (
    <Panel title={title}>
      {children}
      <div
        className={hasColumns ? "inbox-columns" : "inbox-bars"}
        role="img"
        aria-label={`Chart: ${title}. Its table follows.`}
      >
        {tallies.map(({ name, count }, index) => (
          <div key={index} title={`${name}: ${count}`} style={{ "--share": count / most } as CSSProperties}>
            <span>{name}</span>
            <i />
            <b>{count.toLocaleString()}</b>
          </div>
        ))}
      </div>
      <details>
        <summary>As a table</summary>
        <div className="inbox-table" tabIndex={0} role="region" aria-label={title}>
          <table>
            <thead>
              <tr>
                <th scope="col">{by}</th>
                <th scope="col">Requests</th>
              </tr>
            </thead>
            <tbody>
              {tallies.map(({ name, count }, index) => (
                <tr key={index}>
                  <th scope="row">{name}</th>
                  <td>{count.toLocaleString()}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </Panel>
  );
}
