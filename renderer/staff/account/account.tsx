import { type ReactNode, useState } from "react";
import { ActionForm } from "../parts/action-form.tsx";
import { CodeField, Field, NewPassword } from "../parts/fields.tsx";
import { Panel } from "../parts/panel.tsx";
import type { OneTimeCodeSecret } from "../schema-types.ts";
import type { Team } from "../session/team.ts";
import { QrCode } from "./qr-code.tsx";

const CHANGE_PASSWORD = `mutation ChangePassword($password: String!, $newPassword: String!) {
  changePassword(password: $password, newPassword: $newPassword)
}`;
const START_CODES =
  "mutation StartCodes($password: String!) { started: startOneTimeCodes(password: $password) { secret uri } }";
const CONFIRM_CODES = "mutation ConfirmCodes($code: String!) { confirmOneTimeCodes(code: $code) }";
const STOP_CODES = "mutation StopCodes($password: String!) { stopOneTimeCodes(password: $password) }";

const CurrentPassword = (): ReactNode => (
  <Field label="Current password" name="password" type="password" autoComplete="current-password" />
);

function StartCodes(): ReactNode {
  const [started, setStarted] = useState<OneTimeCodeSecret>();
  if (!started) {
    return (
      <ActionForm<{ started: OneTimeCodeSecret }>
        key="start"
        mutation={START_CODES}
        button="Set up codes"
        onDone={(result) => setStarted(result.started)}
      >
        <CurrentPassword />
      </ActionForm>
    );
  }
  return (
    <ActionForm mutation={CONFIRM_CODES} button="Turn codes on">
      <QrCode text={started.uri} />
      <p>
        Scan this with an authenticator app, <a href={started.uri}>open the app on this phone</a>, or type the key{" "}
        <code>{started.secret.replace(/.{4}(?=.)/g, "$& ")}</code>
      </p>
      <CodeField />
    </ActionForm>
  );
}

export default function Account({ viewer }: Team): ReactNode {
  return (
    <div className="staff-panels">
      <Panel title="Password">
        <ActionForm
          mutation={CHANGE_PASSWORD}
          button="Change password"
          success="Changed. You are logged out everywhere else."
        >
          {/* Tells a password manager which account this is. */}
          <input hidden readOnly autoComplete="username" value={viewer.email} />
          <CurrentPassword />
          <NewPassword label="New password" name="newPassword" />
        </ActionForm>
      </Panel>
      <Panel title="One-time codes">
        <p role="status">
          {viewer.hasOneTimeCodes
            ? "Codes are on. If you lose your phone, an admin can reset your account."
            : "Codes are off. With them, logging in takes your phone as well as your password."}
        </p>
        {viewer.hasOneTimeCodes ? (
          <ActionForm mutation={STOP_CODES} button="Turn codes off">
            <CurrentPassword />
          </ActionForm>
        ) : (
          <StartCodes />
        )}
      </Panel>
    </div>
  );
}
