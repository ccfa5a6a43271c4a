import { usePage } from "hearing-site";
import { useMessages } from "hearing-site/messages";
import type { ReactNode } from "react";
import { glossaryFor } from "../glossaries.ts";
import { termIn } from "../glossary.ts";
import { STATE } from "../paths.ts";
import { codeOf } from "../states.ts";
import messages from "./directory.messages.ts";
import type { Place } from "./listings.ts";
import shapes from "./state-shapes.json" with { type: "json" };

const SHADES = 3;

/** The smallest count of each shade. Each covers about as many states, so the map tells them apart at any size of network. */
function stepsFor(states: Place[]): number[] {
  const counts = states.map(({ count }) => count).sort((a, b) => a - b);
  const steps = Array.from(
    { length: SHADES - 1 },
    (_, shade) => counts[Math.floor((counts.length * (shade + 1)) / SHADES)],
  );
  return [...new Set([1, ...steps.filter((step) => step !== undefined)])];
}

/** The list beside it has the same links, so keyboards and screen readers meet them only once. */
export function CoverageMap({ states }: { states: Place[] }): ReactNode {
  const { addressOf, locale } = usePage();
  const t = useMessages(messages);
  const steps = stepsFor(states);
  const describeStep = (from: number, next: number | undefined): string =>
    next === undefined ? t("orMore", { from }) : next === from + 1 ? String(from) : t("range", { from, to: next - 1 });
  return (
    <figure className="coverage">
      <svg viewBox="0 0 975 610" role="group" aria-label={t("map")}>
        <g aria-hidden="true">
          {shapes.map(({ name, outline, label }) => {
            const state = states.find((one) => one.name === name);
            if (!state) return <path key={name} d={outline} />;
            const shade = steps.filter((step) => step <= state.count).length;
            return (
              <a key={name} href={addressOf(STATE.path, { state: state.slug })} tabIndex={-1} data-shade={shade}>
                <title>{`${termIn(glossaryFor(locale), name)}: ${t("locations", state)}`}</title>
                <path d={outline} />
                {label && (
                  <text x={label[0]} y={label[1]}>
                    {codeOf(name)}
                  </text>
                )}
              </a>
            );
          })}
        </g>
      </svg>
      <figcaption>
        <p className="note">{t("mapCaption")}</p>
        <ul className="plain-list">
          <li>{t("none")}</li>
          {steps.map((from, index) => (
            <li key={from} data-shade={index + 1}>
              {describeStep(from, steps[index + 1])}
            </li>
          ))}
        </ul>
      </figcaption>
    </figure>
  );
}
