import { type ComponentProps, type ReactNode, useId } from "react";

/** Required, unless it says otherwise. */
export function Field({ label, ...input }: { label: string } & ComponentProps<"input">): ReactNode {
  const id = useId();
  return (
    <div className="staff-field">
      <label htmlFor={id}>{label}</label>
      <input id={id} required {...input} />
    </div>
  );
}

export const NewPassword = ({ label, name }: { label: string; name: string }): ReactNode => (
  <Field label={`${label} (12 characters or more)`} name={name} type="password" autoComplete="new-password" />
);

const takeFocus = (input: HTMLInputElement | null): void => input?.focus();

/** It appears in answer to a password, so it takes the focus. */
export const CodeField = (): ReactNode => (
  <Field
    ref={takeFocus}
    label="Code from your authenticator app"
    name="code"
    inputMode="numeric"
    autoComplete="one-time-code"
  />
);

export type Option = [value: string, text: string];

interface SelectProps {
  label: string;
  options: Option[];
  value: string;
  onChange(value: string): void;
}

export function Select({ label, options, value, onChange }: SelectProps): ReactNode {
  const id = useId();
  // A choice stays in sight when its last request is deleted, since it still applies.
  const all: Option[] = options.some(([own]) => own === value) ? options : [...options, [value, value]];
  return (
    <div className="staff-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {all.map(([own, text]) => (
          <option key={own} value={own}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
