import { type ReactNode, useState } from "react";
import { STATE_NAMES } from "../format.ts";
import { Select } from "../parts/fields.tsx";
import type { SpamReason, Submission } from "../schema-types.ts";
import type { Team } from "../session/team.ts";
import type { Action } from "../session/use-action.ts";
import { peopleOf } from "./filters.tsx";

const SET_STATE = "mutation SetState($id: ID!, $state: State!) { setState(id: $id, state: $state) }";
const ASSIGN = "mutation Assign($id: ID!, $email: String) { assign(id: $id, email: $email) }";

const SPAM_REASONS: Record<SpamReason, string> = {
  HONEYPOT: "A hidden field was filled in. Robots do that, but so can a browser’s autofill.",
  CAPTCHA_MISSING: "It came without the robot check, as it does when a visitor has JavaScript off.",
  CAPTCHA_SUSPECT: "The robot check was not convinced. It can be wrong about real people.",
  CAPTCHA_UNCHECKED: "The robot check could not be made when this arrived.",
};

/** A request's state, and who has it. */
export function Casework({ request, action, ...team }: Team & { request: Submission; action: Action }): ReactNode {
  const { id, state, spamReason } = request;
  // The choice shows at once, and gives way to the server's next answer.
  const [chosen, setChosen] = useState<{ request: Submission; email: string }>();
  const assignee = chosen?.request === request && !action.error ? chosen.email : request.assignee;

  return (
    <>
      {spamReason && state !== "SPAM" && (
        <div className="staff-row staff-alert">
          <span>
            <strong>Possible spam.</strong> {SPAM_REASONS[spamReason]}
          </span>
          <button type="button" onClick={() => action.mutate(SET_STATE, { id, state })}>
            It is real
          </button>
        </div>
      )}
      <div className="inbox-casework">
        <div className="staff-row" role="group" aria-label="State of this request">
          {Object.entries(STATE_NAMES).map(([value, name]) => (
            <button
              key={value}
              type="button"
              aria-pressed={value === state}
              onClick={() => action.mutate(SET_STATE, { id, state: value })}
            >
              {name}
            </button>
          ))}
        </div>
        <Select
          label="Assigned to"
          options={[["", "Nobody"], ...peopleOf(team)]}
          value={assignee ?? ""}
          onChange={(email) => {
            setChosen({ request, email });
            void action.mutate(ASSIGN, { id, email });
          }}
        />
      </div>
    </>
  );
}
