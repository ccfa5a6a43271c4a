import { DefinitionError, type Field } from "./definition.ts";
import { type RuleName, RULES, runRule, type Subject } from "./rules.ts";
import { isEmpty } from "./values.ts";

export interface Step {
  name: RuleName;
  args: string[];
  /** When it fails, later rules do not run. */
  bails: boolean;
}

export interface Chain {
  /** An empty value is valid, and no rule runs on it. */
  optional: boolean;
  steps: Step[];
}

const PATTERN_ARGUMENT = /^\/(?:\\.|\[(?:\\.|[^\\\]])*\]|[^\\[/])+\/[a-z]*(?=[,|]|\s*$|\s+\|)/;

/** Reads `required|^min:3,length|matches:/^a{1,2}$/`. Commas and bars inside a pattern belong to the pattern. */
export function parseRules(source = ""): Chain {
  const chain: Chain = { optional: false, steps: [] };
  let rest = source;
  let allBail = false;
  const take = (pattern: RegExp): string => {
    const text = pattern.exec(rest)?.[0] ?? "";
    rest = rest.slice(text.length);
    return text;
  };

  while (rest) {
    const written = take(/^[^:|]*/).trim();
    const name = written.replace(/^\^/, "").replace(/[_-]([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const args: string[] = [];
    while (take(/^[:,]/)) args.push((name === "matches" && take(PATTERN_ARGUMENT)) || take(/^[^,|]*?(?=,|\s*\||\s*$)/));
    take(/^\s*\|?/);

    if (name === "optional") chain.optional = true;
    else if (name === "bail") allBail = true;
    else if (Object.keys(RULES).includes(name))
      chain.steps.push({ name: name as RuleName, args, bails: allBail || written.startsWith("^") });
    else if (written || args.length > 0) throw new DefinitionError(`Unknown validation rule ${written}`);
  }
  return chain;
}

export const findStep = ({ steps }: Chain, name: RuleName): Step | undefined =>
  steps.find((step) => step.name === name);

export const isNumeric = ({ type, validation }: Field): boolean =>
  type === "slider" || parseRules(validation).steps.some(({ name }) => name === "number" || name === "integer");

/** `requiredIf:field` holds when that field has any answer; with more arguments, when it has one of those. */
const holds = ({ args: [other = "", ...values] }: Step, { siblings }: Subject): boolean =>
  [siblings[other]].flat().some((answer) => (values.length > 0 ? values.includes(String(answer)) : !isEmpty(answer)));

function mayBeEmpty({ steps, optional }: Chain, subject: Subject): boolean {
  const conditions = steps.filter(({ name }) => name === "requiredIf");
  return conditions.length > 0 ? !conditions.some((step) => holds(step, subject)) : optional;
}

/** The messages of the rules that the value breaks, in rule order. */
export function runChain(chain: Chain, value: unknown, subject: Subject): string[] {
  if (isEmpty(value) && mayBeEmpty(chain, subject)) return [];
  const messages: string[] = [];
  for (const step of chain.steps) {
    const { name, args, bails } = step;
    if (name === "requiredIf" && !holds(step, subject)) continue;
    const message = runRule(name, args, value, subject);
    if (message === undefined) continue;
    messages.push(message);
    if (bails) break;
  }
  return messages;
}
