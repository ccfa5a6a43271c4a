import { defineSlice, Island, required, RichText, type SliceProps } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { z } from "zod";
import { headed, rows } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { useToolLink } from "../../tools/tool-link.ts";
import type { Check, Outcome } from "./outcome.ts";
import Questions from "./questions.island.tsx";
import messages from "./self-check.messages.ts";

type Fields = SliceProps<"self_check">["slice"]["primary"];

const rules = headed({
  urgent: required("is empty. Say that sudden hearing loss needs urgent care."),
  questions: rows({ question: required() }),
  results: z
    .array(z.looseObject({ title: required(), advice: required() }))
    .refine((results) => results.some(({ from }) => !from), "has nothing for 0 yes answers. Add a result from 0."),
});

const STANDARD_SIGNS = ["sudden", "oneSided", "pain", "fluid", "dizzy"] as const;

/** The urgent part cannot be left out: a field that is empty gets the standard wording. */
function useCheck(fields: Fields): Check {
  const t = useMessages(messages);
  const toolLink = useToolLink();
  const signs = fields.urgent_questions.map(({ question }) => question.trim()).filter(Boolean);
  return {
    urgent: {
      questions: signs.length > 0 ? signs : STANDARD_SIGNS.map((sign) => t(sign)),
      title: fields.urgent_title.trim() || t("urgentTitle"),
      advice: fields.urgent_advice.trim() || t("urgentAdvice"),
    },
    reminder: fields.reminder.trim() || t("reminder"),
    questions: fields.questions.map(({ question }) => question),
    outcomes: fields.results
      .map(({ from, title, advice, link }): Outcome => ({
        from: from ?? 0,
        title,
        advice,
        link: link?.href ? toolLink(link.href, link.text || t("nextStep")) : null,
      }))
      .sort((a, b) => a.from - b.from),
  };
}

function ScoreByHand({ urgent, questions, outcomes, reminder }: Check): ReactNode {
  const t = useMessages(messages);
  return (
    <noscript>
      <h3>{t("anyUrgent")}</h3>
      <p className="self-check__warning">
        <b>{urgent.title}</b> {urgent.advice}
      </p>
      <h3>{t("count")}</h3>
      {outcomes.map(({ from, title, advice, link }, index) => {
        const to = (outcomes[index + 1]?.from ?? questions.length + 1) - 1;
        return (
          <p key={index}>
            <strong>
              {to > from ? t("range", { from, to }) : from}: {title}.
            </strong>{" "}
            {advice}{" "}
            {link && (
              <a href={link.href} hrefLang={link.hrefLang}>
                {link.text}
              </a>
            )}
          </p>
        );
      })}
      <p>{reminder}</p>
    </noscript>
  );
}

export default defineSlice("self_check", {
  rules,
  Component({ slice: { primary } }) {
    const t = useMessages(messages);
    const check = useCheck(primary);
    return (
      <Section className="tool" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        <div className="self-check">
          <div className="self-check__urgent full-bleed">
            <h3>{primary.urgent_heading || t("urgentHeading")}</h3>
            <RichText field={primary.urgent} />
          </div>
          <div className="card full-bleed">
            <Island of={Questions} props={check} on="interaction" />
            <ScoreByHand {...check} />
          </div>
          <div className="note">
            <p>{t("disclaimer")}</p>
            <RichText field={primary.note} />
          </div>
        </div>
      </Section>
    );
  },
});
