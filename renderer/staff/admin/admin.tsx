import { type ReactNode, useState } from "react";
import { ActionForm } from "../parts/action-form.tsx";
import { Field, NewPassword, Select } from "../parts/fields.tsx";
import { Panel } from "../parts/panel.tsx";
import type { Team } from "../session/team.ts";
import { Colleague, ROLE_NAMES } from "./colleague.tsx";
import { Retention } from "./retention.tsx";

const ADD = `mutation AddStaff($email: String!, $password: String!, $role: Role!) {
  addStaff(email: $email, password: $password, role: $role)
}`;

export default function Admin({ viewer, staff }: Team): ReactNode {
  const [role, setRole] = useState("AGENT");
  return (
    <div className="staff-panels">
      <Panel title="Accounts">
        <p className="staff-quiet">Agents read and answer. Admins also export, delete and manage accounts.</p>
        {staff.map((person) => (
          <Colleague key={person.email} {...person} isViewer={person.email === viewer.email} />
        ))}
      </Panel>
      <Panel title="Add an account">
        <ActionForm
          mutation={ADD}
          variables={{ role }}
          button="Add account"
          success="Added. Tell them the password yourself."
        >
          <Field label="Email address" name="email" type="email" autoComplete="off" />
          <NewPassword label="First password" name="password" />
          <Select label="Role" options={Object.entries(ROLE_NAMES)} value={role} onChange={setRole} />
        </ActionForm>
      </Panel>
      <Retention />
    </div>
  );
}
