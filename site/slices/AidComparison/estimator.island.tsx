import { useKeptState } from "hearing-site/browser";
import { useMessages } from "hearing-site/messages";
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { SubmitButton, TextField } from "../../tools/controls.tsx";
import { reveal, revealError } from "../../tools/reveal.ts";
import type { ToolLink } from "../../tools/tool-link.ts";
import { type Benefit, BENEFITS, MOST_DOLLARS, readAmount } from "./estimate.ts";
import messages from "./estimator.messages.ts";
import { Summary } from "./summary.tsx";

interface EstimatorProps {
  levels: { name: string; description: string; cents: number }[];
  nextStep: ToolLink | null;
}

interface Entries {
  level: number;
  ears: number;
  benefit: Benefit;
  typed: string;
  /** Whether the button has been pressed since the amount was last changed. */
  isAsked: boolean;
}

const FIRST_ENTRIES: Entries = { level: 0, ears: 2, benefit: "copay", typed: "", isAsked: false };

export default function Estimator({ levels, nextStep }: EstimatorProps): ReactNode {
  const t = useMessages(messages);
  const amountInput = useRef<HTMLInputElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [{ level, ears, benefit, typed, isAsked }, setEntries] = useKeptState("estimate", FIRST_ENTRIES);
  const change = (changes: Partial<Entries>): void => setEntries((last) => ({ ...last, ...changes }));
  const reading = readAmount(typed, benefit);
  const price = levels[level]?.cents;
  const purchase = isAsked && price !== undefined && "amount" in reading && { price, ears, benefit, ...reading };
  const isDiscount = benefit === "discount";

  // Only a press of the button moves the page. Later changes update the answer where it is.
  const [press, setPress] = useState<{ isRefused: boolean } | null>(null);
  useEffect(() => {
    if (press?.isRefused) revealError(amountInput.current);
    else if (press) reveal(panel.current);
  }, [press]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    change({ isAsked: true });
    setPress({ isRefused: "fault" in reading });
    if ("fault" in reading) amountInput.current?.focus();
  }

  /** "20" means another thing once dollars become percent, so the visitor is asked to press the button again. */
  const chooseBenefit = (next: Benefit): void =>
    change({ benefit: next, isAsked: isAsked && (isDiscount === (next === "discount") || "fault" in reading) });

  const levelChoices = levels.map(({ name, description, cents }, index): Choice<number> => [
    index,
    <span key={index}>
      <strong>{t("levelPrice", { name, price: cents / 100 })}</strong> <small>{description}</small>
    </span>,
  ]);
  const earChoices = [2, 1].map((count): Choice<number> => [count, t(count === 2 ? "twoAids" : "oneAid")]);
  const benefitChoices = BENEFITS.map((name): Choice<Benefit> => [name, t(name)]);

  return (
    <form className="estimator" noValidate onSubmit={submit}>
      <Choices name="level" choices={levelChoices} chosen={level} onChoose={(next) => change({ level: next })} />
      <Choices name="ears" choices={earChoices} chosen={ears} onChoose={(next) => change({ ears: next })} />
      <Choices name="benefit" choices={benefitChoices} chosen={benefit} onChoose={chooseBenefit} />
      <div className="estimator__amount needs-script">
        <TextField
          ref={amountInput}
          label={t(isDiscount ? "percentLabel" : "dollarsLabel")}
          hint={t(isDiscount ? "percentHint" : "dollarsHint")}
          error={isAsked && "fault" in reading ? t(reading.fault, { most: MOST_DOLLARS }) : ""}
          inputMode="decimal"
          autoComplete="off"
          value={typed}
          onChange={({ target }) => change({ typed: target.value, isAsked: false })}
        />
        <SubmitButton>{t("submit")}</SubmitButton>
      </div>
      <div className="estimator__result full-bleed needs-script" data-tone="deep" ref={panel}>
        <div role="status">
          <p className="eyebrow">{t("result")}</p>
          {purchase ? <Summary {...purchase} /> : <p className="estimator__waiting">{t("waiting")}</p>}
          <p className="note">{t("disclaimer")}</p>
        </div>
        {purchase && nextStep && (
          <a className="button" href={nextStep.href} hrefLang={nextStep.hrefLang}>
            {nextStep.text}
          </a>
        )}
      </div>
    </form>
  );
}

type Choice<T> = [value: T, label: ReactNode];

interface ChoicesProps<T> {
  name: "level" | "ears" | "benefit";
  choices: Choice<T>[];
  chosen: T;
  onChoose(value: T): void;
}

function Choices<T extends string | number>({ name, choices, chosen, onChoose }: ChoicesProps<T>): ReactNode {
  const t = useMessages(messages);
  return (
    <fieldset className={`estimator__${name}`}>
      <legend>{t(name)}</legend>
      {choices.map(([value, label]) => (
        <label key={value} className="tool-choice">
          <input type="radio" name={name} value={value} checked={value === chosen} onChange={() => onChoose(value)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
