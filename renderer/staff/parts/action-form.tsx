import { type ReactNode, useState } from "react";
import { useAction } from "../session/use-action.ts";
import { Problem } from "./problem.tsx";

interface Props<T> {
  /** Its variables are the form's fields, by name, and `variables`. */
  mutation: string;
  variables?: object;
  button: string;
  /** What to say once it has worked. */
  success?: string;
  onDone?(result: T): void;
  children: ReactNode;
}

/** Sends one mutation. What was typed stays until it has worked. */
export function ActionForm<T>({ mutation, variables, button, success, onDone, children }: Props<T>): ReactNode {
  const { mutate, error, isBusy } = useAction();
  const [isDone, setDone] = useState(false);

  async function send(form: HTMLFormElement): Promise<void> {
    setDone(false);
    const result = await mutate<T>(mutation, { ...Object.fromEntries(new FormData(form)), ...variables });
    if (!result) return;
    form.reset();
    setDone(true);
    onDone?.(result);
  }

  return (
    <form
      method="post"
      className="staff-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void send(event.currentTarget);
      }}
    >
      {children}
      <Problem error={error} isBusy={isBusy} />
      <div className="staff-row">
        <button data-kind="main" aria-disabled={isBusy}>
          {button}
        </button>
        <span aria-live="polite">{isDone && success}</span>
      </div>
    </form>
  );
}
