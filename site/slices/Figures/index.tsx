import { defineSlice, required } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { BigNumber } from "../../components/big-number.tsx";
import { headed, rows } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import messages from "./figures.messages.ts";

export default defineSlice("figures", {
  rules: headed({
    figures: rows({
      value: required(),
      label: required(),
      source: required("is empty. Say where the number comes from."),
    }),
  }),
  Component({ slice: { primary } }) {
    const t = useMessages(messages);
    return (
      <Section className="figures" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        <ul className="plain-list">
          {primary.figures.map(({ value, label, source }, index) => (
            <li key={index}>
              <p>
                <BigNumber value={value} /> {label}
              </p>
              <p className="note">{t("source", { source })}</p>
            </li>
          ))}
        </ul>
      </Section>
    );
  },
});
