import { defineSlice, Island, required, RichText, usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import { z } from "zod";
import { headed, rows } from "../../components/rules.ts";
import { Section, SectionHeading } from "../../components/section.tsx";
import { useToolLink } from "../../tools/tool-link.ts";
import messages from "./aid-comparison.messages.ts";
import { AidDrawing } from "./aid-drawing.tsx";
import Estimator from "./estimator.island.tsx";

const COLUMNS = ["suits", "strengths", "drawbacks", "power"] as const;

const PRICE_ADVICE = "is not a price. Enter the dollars that one aid costs.";

export default defineSlice("aid_comparison", {
  rules: headed({
    styles: rows({ name: required() }),
    levels: z.array(z.object({ name: required(), price: z.number(PRICE_ADVICE).min(0, PRICE_ADVICE) })),
  }),
  load: async ({ content, slice }) => slice.primary.next_step?.href ?? (await content.single("contact")).path,
  Component({ slice: { primary }, data: nextHref }) {
    const t = useMessages(messages);
    const toolLink = useToolLink();
    const nextStep = nextHref ? toolLink(nextHref, primary.next_step?.text.trim() || t("nextStep")) : null;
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
          <caption className="visually-hidden">{t("caption")}</caption>
          <thead>
            <tr>
              <th scope="col">{t("style")}</th>
              {COLUMNS.map((field) => (
                <th key={field} scope="col">
                  {t(field)}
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
                {COLUMNS.map((field) => (
                  <td key={field} data-label={t(field)}>
                    {style[field]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {levels.length > 0 && (
          <div className="aid-cost full-bleed" id={uniqueId(primary.estimate_anchor.trim() || "estimate")}>
            <h3>{primary.estimate_heading || t("estimateHeading")}</h3>
            <div className="note">
              <RichText field={primary.price_note} />
            </div>
            <Island of={Estimator} props={{ levels, nextStep }} on="interaction" />
            <noscript>
              <p>{t("byHand")}</p>
            </noscript>
          </div>
        )}
      </Section>
    );
  },
});
