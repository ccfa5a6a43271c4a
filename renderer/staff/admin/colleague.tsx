import { type ReactNode, useState } from "react";
import { ActionForm } from "../parts/action-form.tsx";
import { Confirm } from "../parts/confirm.tsx";
import { NewPassword } from "../parts/fields.tsx";
import { Problem } from "../parts/problem.tsx";
import type { Role, Staff } from "../schema-types.ts";
import { useAction } from "../session/use-action.ts";

const SET_ROLE = "mutation SetRole($email: String!, $role: Role!) { setRole(email: $email, role: $role) }";
const RESET = "mutation Reset($email: String!, $password: String!) { resetStaff(email: $email, password: $password) }";
const REMOVE = "mutation Remove($email: String!) { removeStaff(email: $email) }";

export const ROLE_NAMES: Record<Role, string> = { AGENT: "Agent", ADMIN: "Admin" };

export function Colleague({ email, role, hasOneTimeCodes, isViewer }: Staff & { isViewer: boolean }): ReactNode {
  const { mutate, error, isBusy } = useAction();
  const [isAsking, setAsking] = useState(false);
  const otherRole = role === "ADMIN" ? "AGENT" : "ADMIN";
  const title = (
    <>
      {email} <span data-badge="">{ROLE_NAMES[role]}</span> {hasOneTimeCodes && <span data-badge="DONE">Codes on</span>}
    </>
  );
  // Nobody demotes or removes themselves, so there is always an admin.
  if (isViewer) return <p className="inbox-colleague">{title} (you)</p>;

  return (
    <details className="inbox-colleague">
      <summary>{title}</summary>
      <Problem error={error} isBusy={isBusy} />
      <div className="staff-row">
        <button type="button" onClick={() => mutate(SET_ROLE, { email, role: otherRole })}>
          Make {ROLE_NAMES[otherRole].toLowerCase()}
        </button>
        <button type="button" data-kind="danger" onClick={() => setAsking(true)}>
          Remove
        </button>
      </div>
      <ActionForm
        mutation={RESET}
        variables={{ email }}
        button="Reset password and codes"
        success="Reset, and logged out everywhere."
      >
        <NewPassword label="New password" name="password" />
      </ActionForm>
      {isAsking && (
        <Confirm
          question={`Remove ${email}?`}
          yes="Remove the account"
          onAnswer={(isYes) => {
            setAsking(false);
            if (isYes) void mutate(REMOVE, { email });
          }}
        >
          They are logged out at once. Their notes stay, and what waits for them is assigned to nobody.
        </Confirm>
      )}
    </details>
  );
}
