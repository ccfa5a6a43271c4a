import type { CSSProperties, ReactNode } from "react";

/** Sets a figure as large as `--number-size`, or as large as fits on one line: a number must never break in two. */
export function BigNumber({ value }: { value: string }): ReactNode {
  const characters = Math.max(...value.split(" ").map((word) => word.length), 1);
  return (
    <strong className="big-number" style={{ "--characters": characters } as CSSProperties}>
      {value}
    </strong>
  );
}
