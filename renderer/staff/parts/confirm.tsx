import { type ReactNode, useEffect, useId, useRef } from "react";

interface Props {
  question: string;
  /** The words of the button that goes ahead. */
  yes: string;
  onAnswer(isYes: boolean): void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. It is open for as long as it is rendered. */
export function Confirm({ question, yes, onAnswer, children }: Props): ReactNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className="staff-panel"
      aria-labelledby={id}
      onClose={({ currentTarget }) => onAnswer(currentTarget.returnValue === "yes")}
    >
      <h2 id={id}>{question}</h2>
      <p>{children}</p>
      <form method="dialog" className="staff-row">
        <button>Cancel</button>
        <button value="yes" data-kind="danger">
          {yes}
        </button>
      </form>
    </dialog>
  );
}
