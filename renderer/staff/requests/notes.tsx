import { type ReactNode, useId } from "react";
import { formatTime } from "../format.ts";
import { ActionForm } from "../parts/action-form.tsx";
import type { Submission } from "../schema-types.ts";

const ADD_NOTE = "mutation AddNote($id: ID!, $text: String!) { addNote(id: $id, text: $text) }";

export interface Draft {
  draft: string;
  onDraft(change: (draft: string) => string): void;
}

export function Notes({ request: { id, notes }, draft, onDraft }: Draft & { request: Submission }): ReactNode {
  const fieldId = useId();
  // What was typed while the note was on its way stays in the field.
  const dropSaved = (): void => onDraft((now) => (now.startsWith(draft) ? now.slice(draft.length).trimStart() : now));
  return (
    <>
      <h3>Notes</h3>
      {notes.map(({ author, at, text }, index) => (
        <p key={index} className="inbox-note">
          <span className="staff-quiet">
            {author} · <time dateTime={at}>{formatTime(at)}</time>
          </span>{" "}
          {text}
        </p>
      ))}
      <ActionForm mutation={ADD_NOTE} variables={{ id }} button="Save note" success="Saved." onDone={dropSaved}>
        <div className="staff-field">
          <label htmlFor={fieldId}>Add a note</label>
          <textarea
            id={fieldId}
            name="text"
            rows={2}
            required
            value={draft}
            onChange={({ target: { value } }) => onDraft(() => value)}
          />
        </div>
      </ActionForm>
    </>
  );
}
