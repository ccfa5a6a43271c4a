import { usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import messages from "./error.messages.ts";

/** The browser shell rewrites the status and the message, so the other words suit any error. */
export function ErrorPage({ status, message }: { status: number; message: string }): ReactNode {
  const t = useMessages(messages);
  const { addressOf } = usePage();
  return (
    <div className="section error-page" data-tone="sand">
      <div className="container">
        <div>
          <p className="eyebrow">
            {t("error")} <span data-error-status>{status}</span>
          </p>
          <h1 data-error-message>{message}</h1>
          <p className="lede">{t("advice")}</p>
          {/* The shell offers the likeliest page here. */}
          <div data-error-help aria-live="polite" />
          <p className="actions">
            <a className="button" href={addressOf("/")}>
              {t("home")}
            </a>
          </p>
        </div>
        <img src="/images/art/wren.svg" width={640} height={560} alt="" loading="lazy" />
      </div>
    </div>
  );
}
