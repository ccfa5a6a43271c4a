import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { shareQueryWithTranslations } from "../../browser/islands/share-query.ts";
import { useKeptState } from "../../browser/islands/use-kept-state.ts";
import { rowsOf } from "../rules/check-field.ts";
import type { Answers, FormDefinition } from "../rules/definition.ts";
import { isFile } from "../rules/files.ts";
import { answersInAddress } from "../rules/first-answers.ts";
import { isEmpty } from "../rules/values.ts";

interface Draft {
  /** JSON, with each file as its name. */
  answers: string;
  /** The address's query when they were given. */
  query: string;
}

interface Drafting {
  /** Goes up when answers were put in from outside, so that the controls take them. */
  refills: number;
  /** Call it when the visitor changes anything. Until then, nothing is kept. */
  onEdit(): void;
  discard(): void;
}

/** Fills a hydrated form from the address, keeps its answers as they change, and brings them back after Back or a reload. */
export function useDraft(
  { id, fields }: FormDefinition,
  answers: Answers,
  setAnswer: (name: string, value: unknown) => void,
): Drafting {
  const [draft, setDraft, { isRestored, forget }] = useKeptState<Draft | null>(`form ${id}`, null);
  const [refills, setRefills] = useState(0);
  const [restored, setRestored] = useState<Answers>({});
  // State, because what was entered before hydration is among the answers before it counts as an edit.
  const [isEdited, setEdited] = useState(false);

  function refill(given: Answers): void {
    const known = fields.filter(({ name }) => name in given);
    for (const field of known)
      setAnswer(field.name, field.type === "group" ? rowsOf(field, given[field.name]) : given[field.name]);
    if (known.length > 0) setRefills((count) => count + 1);
  }

  const readAddress = useEffectEvent(() => {
    refill(answersInAddress(fields, location.search));
    if (fields.some(({ fromAddress }) => fromAddress)) shareQueryWithTranslations();
  });
  // oxlint-disable-next-line react/set-state-in-effect -- the server cannot know the address
  useEffect(() => readAddress(), []);

  const restore = useEffectEvent(() => {
    if (!draft) return;
    // A link to the same page keeps the draft, and may name another job.
    const isNewQuery = draft.query !== location.search;
    const kept: Answers = JSON.parse(draft.answers);
    setRestored(kept);
    refill({ ...kept, ...(isNewQuery && answersInAddress(fields, location.search)) });
    // Or a further link, which names no job, would bring the older one back.
    if (isNewQuery) setEdited(true);
  });
  useLayoutEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the server cannot know the kept answers
    if (isRestored) restore();
  }, [isRestored]);

  // A lost file's name stays until another is chosen, so that the next Back says so too.
  const unchosen = fields.filter(({ type, name }) => type === "file" && isEmpty(answers[name]));
  const lostFiles = Object.fromEntries(unchosen.map(({ name }) => [name, restored[name]]));
  const json = JSON.stringify({ ...answers, ...lostFiles }, (_, value: unknown) =>
    isFile(value) ? value.name : value,
  );
  useEffect(() => {
    if (isEdited) setDraft({ answers: json, query: location.search });
  }, [isEdited, json, setDraft]);

  return {
    refills,
    onEdit: () => setEdited(true),
    discard() {
      setEdited(false);
      forget();
    },
  };
}
