import type { ReactNode } from "react";
import { counted } from "../format.ts";
import type { DeliveryStatus, Submission } from "../schema-types.ts";
import type { Action } from "../session/use-action.ts";

const SEND_AGAIN = "mutation SendAgain($id: ID) { sendAgain(id: $id) }";

const STATUSES: Record<DeliveryStatus, string> = {
  HELD: "Held back as spam, or until someone says that it is real",
  PENDING: "Not delivered yet",
  DELIVERED: "Delivered",
  FAILED: "Given up on",
};

export function Deliveries({
  request: { id, deliveries },
  action,
}: {
  request: Submission;
  action: Action;
}): ReactNode {
  if (deliveries.length === 0) return null;
  return (
    <>
      <h3>Where it goes</h3>
      <dl className="inbox-facts">
        {deliveries.map(({ target, status, attempts, problem }) => (
          <div key={target}>
            <dt>{target === "webhook" ? "Webhook" : target}</dt>
            <dd>
              {STATUSES[status]}
              {problem && `: ${problem}, after ${counted(attempts, "attempt")}`}
            </dd>
          </div>
        ))}
      </dl>
      {deliveries.some(({ problem }) => problem) && (
        <button type="button" onClick={() => action.mutate(SEND_AGAIN, { id })}>
          Send again
        </button>
      )}
    </>
  );
}
