import { type ChangeEventHandler, type ReactNode, type Ref, useId } from "react";

interface TextFieldProps {
  label: string;
  hint: string;
  error: string;
  inputMode: "numeric" | "decimal";
  autoComplete: string;
  ref: Ref<HTMLInputElement>;
  value?: string;
  onChange?: ChangeEventHandler<HTMLInputElement>;
}

/** The field has no name, so that no submit can put it in a URL. */
export function TextField({ label, hint, error, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="tool-field">
      <label htmlFor={id}>{label}</label>
      <p id={`${id}hint`}>{hint}</p>
      <input id={id} type="text" aria-describedby={`${id}hint ${id}error`} aria-invalid={Boolean(error)} {...input} />
      <div id={`${id}error`} className="tool-error" role="alert">
        {error}
      </div>
    </div>
  );
}

/** The shell holds a submit until the island is ready. Where there is no shell, "dialog" makes it go nowhere. */
export function SubmitButton({ children }: { children: ReactNode }): ReactNode {
  return (
    <button className="button" formMethod="dialog">
      {children}
    </button>
  );
}
