import { useMessages } from "hearing-site/messages";
import { type ReactNode, useId } from "react";
import { type Filters, NO_FILTERS } from "../../providers/finder/filters.ts";
import { type Glossary, termIn } from "../../providers/glossary.ts";
import messages from "./finder.messages.ts";

export const RADII = [10, 25, 50, 100];

export interface Options {
  radius: number;
  filters: Filters;
}

export const FIRST_OPTIONS: Options = { radius: 25, filters: NO_FILTERS };

/** What the network's providers have. */
export interface Choices {
  languages: string[];
  specialties: string[];
}

interface MenuProps {
  label: string;
  value: string | number;
  entries: [value: string | number, text: string][];
  onChange(value: string): void;
}

function Menu({ label, value, entries, onChange }: MenuProps): ReactNode {
  const id = useId();
  return (
    <div className="tool-field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {entries.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface OptionFieldsProps {
  options: Options;
  choices: Choices;
  glossary: Glossary;
  onChange(options: Options): void;
}

export function OptionFields({ options, choices, glossary, onChange }: OptionFieldsProps): ReactNode {
  const t = useMessages(messages);
  const { radius, filters } = options;
  const filter = (change: Partial<Filters>): void => onChange({ radius, filters: { ...filters, ...change } });
  const entriesOf = (terms: string[]): MenuProps["entries"] =>
    terms.map((term): [string, string] => [term, termIn(glossary, term)]);
  return (
    <fieldset className="finder__options">
      <legend className="visually-hidden">{t("narrow")}</legend>
      <Menu
        label={t("distance")}
        value={radius}
        entries={RADII.map((miles) => [miles, t("within", { miles })])}
        onChange={(miles) => onChange({ filters, radius: Number(miles) })}
      />
      <Menu
        label={t("language")}
        value={filters.language}
        entries={[["", t("anyLanguage")], ...entriesOf(choices.languages)]}
        onChange={(language) => filter({ language })}
      />
      <Menu
        label={t("specialty")}
        value={filters.specialty}
        entries={[["", t("anySpecialty")], ...entriesOf(choices.specialties)]}
        onChange={(specialty) => filter({ specialty })}
      />
      {(["stepFree", "newPatients"] as const).map((name) => (
        <label key={name} className="tool-choice">
          <input
            type="checkbox"
            checked={filters[name]}
            onChange={(event) => filter({ [name]: event.target.checked })}
          />
          <span>{t(name)}</span>
        </label>
      ))}
    </fieldset>
  );
}
