import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { type Field, rowLabel } from "../rules/definition.ts";
import { type Failure, fieldId } from "./form-state.ts";

export const ERROR_TITLE_PREFIX = "Error: ";

/** Focuses the control and brings its label and message into view with it. */
function goToField(event: MouseEvent<HTMLAnchorElement>): void {
  const control = document.getElementById(event.currentTarget.hash.slice(1));
  if (!control) return;
  event.preventDefault();
  (control.closest(".form__field") ?? control).scrollIntoView();
  control.focus({ preventScroll: true });
}

function placeOf(fields: Field[], name: string): string {
  const [groupName, index] = name.split(".");
  const group = index && fields.find((field) => field.name === groupName);
  return group ? `${rowLabel(group, Number(index))}: ` : "";
}

interface ErrorSummaryProps {
  formId: string;
  fields: Field[];
  failure: Failure;
}

/** Describes one attempt. It does not shrink as errors are put right, so the page stays still under the visitor. */
export function ErrorSummary({ formId, fields, failure }: ErrorSummaryProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView();
    element.current?.focus({ preventScroll: true });
    const title = document.title;
    if (title.startsWith(ERROR_TITLE_PREFIX)) return;
    document.title = ERROR_TITLE_PREFIX + title;
    // After a navigation the title is the next page's, and is left alone.
    return () => {
      if (document.title === ERROR_TITLE_PREFIX + title) document.title = title;
    };
  }, [failure]);

  const items = Object.entries(failure.inputErrors);
  const headingId = `${formId}--0-summary`;
  return (
    <div className="form__summary" ref={element} role="group" aria-labelledby={headingId} tabIndex={-1} autoFocus>
      <div role="alert">
        <h3 id={headingId}>{items.length > 0 ? "Please check your answers" : "We could not send this yet"}</h3>
        {failure.formErrors.map((message) => (
          <p key={message}>{message}</p>
        ))}
        {items.length > 0 && (
          <ul>
            {items.map(([name, [message]]) => (
              <li key={name}>
                <a href={`#${fieldId(formId, name)}`} onClick={goToField}>
                  {placeOf(fields, name)}
                  {message}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
