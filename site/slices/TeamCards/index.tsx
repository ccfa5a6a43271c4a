import { defineSlice, Image, required, RichText, type SliceProps, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { headed, rows } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import messages from "./team-cards.messages.ts";

type Person = SliceProps<"team_cards">["slice"]["primary"]["people"][number];

/** Opens or closes a dialog with no script: as a modal where browsers know `command`, else as a popover. */
const invoke = (id: string, command: "show-modal" | "close") => ({ commandfor: id, command, popoverTarget: id });

function PersonCard({ name, role, portrait, biography }: Person): ReactNode {
  const t = useMessages(messages);
  const id = usePage().uniqueId(`about ${name}`);
  return (
    <li>
      <Image field={portrait} sizes="18rem" />
      <h3>{name}</h3>
      <p>{role}</p>
      {biography.length > 0 && (
        <>
          <button type="button" className="team__more stretched" {...invoke(id, "show-modal")}>
            {t("read")}
            <span className="visually-hidden"> {t("of", { name })}</span>
          </button>
          <dialog id={id} className="card team__dialog" aria-label={name} popover="auto" closedby="any">
            <button type="button" className="button button--secondary" autoFocus {...invoke(id, "close")}>
              {t("close")}
            </button>
            <Image field={portrait} sizes="8rem" decorative />
            <h2>{name}</h2>
            <p className="eyebrow">{role}</p>
            <div className="prose">
              <RichText field={biography} />
            </div>
          </dialog>
        </>
      )}
    </li>
  );
}

export default defineSlice("team_cards", {
  rules: headed({ people: rows({ name: required(), role: required() }) }),
  Component: ({ slice: { primary } }) => (
    <Section className="team" fields={primary}>
      <SectionHeading heading={primary.heading} intro={primary.intro} />
      <ul className="plain-list">
        {primary.people.map((person, index) => (
          <PersonCard key={index} {...person} />
        ))}
      </ul>
    </Section>
  ),
});
