import type { ToolLink } from "../../tools/tool-link.ts";

export interface Outcome {
  /** The fewest yes answers for which it is shown. */
  from: number;
  title: string;
  advice: string;
  link: ToolLink | null;
}

/** A self-check as its editor worded it. */
export interface Check {
  /** A yes to any of these questions gives this result, whatever the score. */
  urgent: { questions: string[]; title: string; advice: string };
  questions: string[];
  outcomes: Outcome[];
  /** Repeats the urgent advice under the other results. */
  reminder: string;
}

/** True for yes, by question. The urgent questions are numbered first. */
export type Answers = Partial<Record<number, boolean>>;

export interface Verdict extends Omit<Outcome, "from"> {
  isUrgent: boolean;
  /** The questions answered yes that led to it. */
  noticed: string[];
}

/** Null while it still depends on a question that has no answer. One urgent sign needs no other answers. */
export function verdictOf({ urgent, questions, outcomes }: Check, answers: Answers): Verdict | null {
  const signs = urgent.questions.filter((_, index) => answers[index]);
  if (signs.length > 0)
    return { isUrgent: true, title: urgent.title, advice: urgent.advice, link: null, noticed: signs };

  const all = [...urgent.questions, ...questions];
  if (all.some((_, index) => answers[index] === undefined)) return null;
  const noticed = all.filter((_, index) => answers[index]);
  // Editors may list outcomes in any order.
  const [outcome] = outcomes.filter(({ from }) => from <= noticed.length).sort((a, b) => b.from - a.from);
  return outcome ? { ...outcome, isUrgent: false, noticed } : null;
}
