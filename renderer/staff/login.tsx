import { type ReactNode, useState, useSyncExternalStore } from "react";
import { CodeField, Field } from "./parts/fields.tsx";
import type { StaffProps } from "./props.ts";
import type { Session } from "./schema-types.ts";
import { codeOf, connect, explain, operation } from "./session/backend.ts";

const LOG_IN = `mutation LogIn($email: String!, $password: String!, $code: String) {
  login(email: $email, password: $password, code: $code) { token }
}`;

/** By the query that the inbox leaves with. */
const NOTICES: Record<string, string> = {
  "?ended": "Your session has ended. Please log in again.",
  "?offline": "You are logged out in this browser, but the server could not be reached to end the session.",
};

const neverChanges = () => () => {};

export function Login({ backend, staff }: StaffProps): ReactNode {
  const query = useSyncExternalStore(
    neverChanges,
    () => location.search,
    () => undefined,
  );
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>();
  const [needsCode, setNeedsCode] = useState(false);
  const message = state ? state.problem : NOTICES[query ?? ""];

  async function logIn(form: HTMLFormElement): Promise<void> {
    setState({ isBusy: true });
    const client = connect(backend);
    try {
      const variables = Object.fromEntries(new FormData(form));
      const { login } = await client.mutate<{ login: Pick<Session, "token"> }>(operation(LOG_IN, variables));
      await client.login(login.token);
      location.assign(staff.inboxPath + location.hash);
    } catch (error) {
      if (codeOf(error) === "CODE_REQUIRED") setNeedsCode(true);
      setState({ problem: explain(error) });
    }
  }

  return (
    <form
      method="post"
      className="staff-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!state?.isBusy) void logIn(event.currentTarget);
      }}
    >
      <div role="alert">{message && <p className="staff-alert">{message}</p>}</div>
      <Field label="Email address" name="email" type="email" autoComplete="username" />
      <Field label="Password" name="password" type="password" autoComplete="current-password" />
      {needsCode && <CodeField />}
      {/* Disabled until hydrated, which also stops Enter from posting the password to the static host. */}
      <button data-kind="main" disabled={query === undefined}>
        {state?.isBusy ? "Logging in…" : "Log in"}
      </button>
    </form>
  );
}
