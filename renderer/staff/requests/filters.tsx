import { type ReactNode, useState } from "react";
import { languageName } from "../format.ts";
import { Field, type Option, Select } from "../parts/fields.tsx";
import type { Form } from "../schema-types.ts";
import { useSession } from "../session/session.ts";
import type { Team } from "../session/team.ts";
import { type Choices, CLEAN_DESK, NONE, VIEWS } from "./desk.ts";

interface Props extends Team {
  choices: Choices;
  forms: Form[];
  campaigns: string[];
  onChange(changed: Partial<Choices>): void;
}

const FURTHER = ["formId", "assignee", "campaign", "lang", "from", "to"] as const;

export const peopleOf = ({ viewer, staff }: Team): Option[] =>
  staff.map(({ email }) => [email, email === viewer.email ? `You (${email})` : email]);

export function Filters({ choices, forms, campaigns, onChange, ...team }: Props): ReactNode {
  const { langs } = useSession();
  const inUse = FURTHER.filter((name) => choices[name]).length;
  const [wasInUse] = useState(inUse > 0);

  const select = (name: (typeof FURTHER)[number], label: string, any: string, options: Option[]): ReactNode => (
    <Select
      label={label}
      options={[["", any], ...options]}
      value={choices[name]}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  const input = (name: "search" | "from" | "to", label: string, type: string): ReactNode => (
    <Field
      label={label}
      type={type}
      required={false}
      maxLength={200}
      autoComplete="off"
      value={choices[name]}
      onChange={({ target }) => onChange({ [name]: target.value })}
    />
  );

  return (
    <div className="inbox-filters" role="search">
      <div className="inbox-fields">
        {input("search", "Search", "search")}
        <Select
          label="State"
          options={Object.entries(VIEWS).map(([view, { title }]) => [view, title])}
          value={choices.view}
          onChange={(view) => onChange({ view: view as Choices["view"] })}
        />
        <Select
          label="Order"
          options={[
            ["", "Oldest first"],
            ["newest", "Newest first"],
          ]}
          value={choices.isNewestFirst ? "newest" : ""}
          onChange={(order) => onChange({ isNewestFirst: Boolean(order) })}
        />
      </div>
      <details open={wasInUse}>
        <summary>More filters{inUse > 0 && ` (${inUse} in use)`}</summary>
        <div className="inbox-fields">
          {select("assignee", "Person", "Anyone", [[NONE, "Nobody yet"], ...peopleOf(team)])}
          {select(
            "formId",
            "Form",
            "All forms",
            forms.map(({ id, title }) => [id, title]),
          )}
          {select("campaign", "Campaign", "Any", [
            [NONE, "No campaign"],
            ...campaigns.map((name): Option => [name, name]),
          ])}
          {langs.length > 1 &&
            select(
              "lang",
              "Language",
              "Any",
              langs.map((id) => [id, languageName(id, langs)]),
            )}
          {input("from", "Received from", "date")}
          {input("to", "Received up to", "date")}
          <button type="button" onClick={() => onChange(CLEAN_DESK.choices)}>
            Reset filters
          </button>
        </div>
      </details>
    </div>
  );
}
