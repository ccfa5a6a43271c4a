import type { ReactNode } from "react";
import { usePage } from "../page-scope.ts";
import messages from "../shell.messages.ts";
import { useMessages } from "../use-messages.ts";

/** Opens the consent banner again. It shows only where there is a banner to open. */
export function ConsentButton({ className }: { className?: string }): ReactNode {
  const t = useMessages(messages);
  if (!usePage().config.tagManager?.consent) return null;
  return (
    <button type="button" className={className} data-open-consent="">
      {t("consentTitle")}
    </button>
  );
}
