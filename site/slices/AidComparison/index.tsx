import { defineSlice, Island, required, RichText, usePage } from "hearing-site";
import { z } from "zod";
import { headed, rows } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { AidDrawing } from "./aid-drawing.tsx";
import Estimator from "./estimator.island.tsx";

const COLUMNS = [
  ["suits", "Often suits"],
  ["strengths", "Strengths"],
  ["drawbacks", "Keep in mind"],
  ["power", "Power"],
] as const;

const PRICE_ADVICE = "is not a price. Enter the dollars that one aid costs.";

export default defineSlice("aid_comparison", {
  rules: headed({
    styles: rows({ name: required() }),
    levels: z.array(z.object({ name: required(), price: z.number(PRICE_ADVICE).min(0, PRICE_ADVICE) })),
  }),
  Component({ slice: { primary } }) {
    const { uniqueId } = usePage();
    const levels = primary.levels.map(({ name, description, price }) => ({
      name,
      description,
      cents: Math.round((price ?? 0) * 100),
    }));
    return (
      <Section className="tool" fields={primary}>
        <SectionHeading heading={primary.heading} intro={primary.intro} />
        <table className="aid-styles">
          <caption className="visually-hidden">Styles of hearing aid, compared</caption>
          <thead>
            <tr>
              <th scope="col">Style</th>
              {COLUMNS.map(([field, label]) => (
                <th key={field} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {primary.styles.map((style, index) => (
              <tr key={index}>
                <th scope="row">
                  <span>
                    {style.drawing && <AidDrawing kind={style.drawing} />}
                    {style.name}
                  </span>
                </th>
                {COLUMNS.map(([field, label]) => (
                  <td key={field} data-label={label}>
                    {style[field]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {levels.length > 0 && (
          <div className="aid-cost" id={uniqueId(primary.estimate_anchor.trim() || "estimate")}>
            <h3>{primary.estimate_heading || "Estimate your cost"}</h3>
            <div className="note">
              <RichText field={primary.price_note} />
            </div>
            <Island of={Estimator} props={{ levels }} on="interaction" />
            <noscript>
              <p>
                To make your own estimate, multiply your copay by the number of aids. With an allowance, subtract it
                from the price; if the allowance is larger, you pay nothing.
              </p>
            </noscript>
          </div>
        )}
      </Section>
    );
  },
});
