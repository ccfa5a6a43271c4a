import { useReducer, useState } from "react";
import { createFormControl, type UseFormReturn } from "react-hook-form";
import type { Answers } from "../rules/definition.ts";

type AnswerStore = Pick<UseFormReturn<Answers>, "getValues" | "setValue" | "handleSubmit">;

/** Holds the answers, and renders again when one changes. `useForm` does much more, for 1 kB more on every form page. */
export function useAnswers(defaultValues: Answers): AnswerStore {
  const [, renderAgain] = useReducer((count: number) => count + 1, 0);
  const [store] = useState(() => {
    const control = createFormControl<Answers>({ defaultValues });
    // The store lives exactly as long as the component, so there is nothing to unsubscribe.
    control.subscribe({ formState: { values: true }, callback: () => renderAgain() });
    return control;
  });
  return store;
}
