import type { ReactNode } from "react";

interface Props {
  /** The cursor of each page after the first, up to the one shown. */
  cursors: string[];
  next: string | null;
  onTurn(cursors: string[]): void;
}

export function Pager({ cursors, next, onTurn }: Props): ReactNode {
  if (!next && cursors.length === 0) return null;
  return (
    <nav className="staff-row staff-pager" aria-label="Pages">
      <button type="button" disabled={cursors.length === 0} onClick={() => onTurn(cursors.slice(0, -1))}>
        Previous
      </button>
      <span>Page {cursors.length + 1}</span>
      {/* Until the new page has come, `next` is still that of the one before. */}
      <button
        type="button"
        disabled={!next}
        onClick={() => next && next !== cursors[cursors.length - 1] && onTurn([...cursors, next])}
      >
        Next
      </button>
    </nav>
  );
}
