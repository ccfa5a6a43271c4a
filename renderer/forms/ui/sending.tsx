import { type ReactNode, useEffect, useRef } from "react";
import { useMessages } from "../../page/use-messages.ts";
import messages from "../messages/form.messages.ts";
import type { Field } from "../rules/definition.ts";
import { isSimulator } from "../rules/outcome.ts";
import type { FormProps, Notice } from "./form-state.ts";

interface ThanksProps extends Pick<FormProps, "page" | "isPreview"> {
  /** Once the fields above it are gone. */
  isAlone: boolean;
}

export function Thanks({ page, isPreview, isAlone }: ThanksProps): ReactNode {
  const t = useMessages(messages);
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.focus(), []);
  useEffect(() => {
    if (isAlone) element.current?.scrollIntoView({ block: "center" });
  }, [isAlone]);
  const detail = t(isSimulator(page) ? "simulated" : isPreview ? "previewed" : "stored");
  // It arrives with its text, so it is announced by its name as it takes the focus, and not as a live region.
  const name = `${t("thanks")} ${detail}`;
  return (
    <div className="form__sent" ref={element} role="status" aria-label={name} tabIndex={-1} autoFocus>
      <strong>{t("thanks")}</strong> {detail}
    </div>
  );
}

interface SendButtonProps {
  button: Field | undefined;
  isSending: boolean;
  notice: Notice;
  isPreview: boolean | undefined;
}

export function SendButton({ button, isSending, notice, isPreview }: SendButtonProps): ReactNode {
  const t = useMessages(messages);
  return (
    <div className="form__send">
      {isPreview && <p className="form__notice">{t("preview")}</p>}
      <button className="button" aria-disabled={isSending || undefined}>
        {button?.label ?? t("send")}
      </button>
      <span role="status" className={notice && "form__notice"}>
        {notice ? t(notice) : isSending && t("sending")}
      </span>
      {button?.help && <p className="form__help">{button.help}</p>}
    </div>
  );
}
