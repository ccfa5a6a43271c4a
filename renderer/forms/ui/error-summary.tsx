import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { useMessages } from "../../page/use-messages.ts";
import messages from "../messages/form.messages.ts";
import { type Field, rowLabel } from "../rules/definition.ts";
import { type Failure, fieldId } from "./form-state.ts";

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
  const t = useMessages(messages);
  const prefix = t("error");
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView();
    element.current?.focus({ preventScroll: true });
    const title = document.title;
    if (title.startsWith(prefix)) return;
    document.title = prefix + title;
    // After a navigation the title is the next page's, and is left alone.
    return () => {
      if (document.title === prefix + title) document.title = title;
    };
  }, [failure, prefix]);

  const items = Object.entries(failure.inputErrors);
  const headingId = `${formId}--0-summary`;
  return (
    <div className="form__summary" ref={element} role="group" aria-labelledby={headingId} tabIndex={-1} autoFocus>
      <div role="alert">
        <h3 id={headingId}>{t(items.length > 0 ? "checkAnswers" : "couldNotSend")}</h3>
        {failure.formErrors.map((message) => (
          <p key={message}>{message}</p>
        ))}
        {items.length > 0 && (
          <ul>
            {items.map(([name, [message]]) => (
              <li key={name}>
                <a href={`#${fieldId(formId, name)}`} onClick={goToField}>
                  {placeOf(fields, name) + message}
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
