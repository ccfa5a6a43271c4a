import type { ReactNode } from "react";
import { wordsFor } from "../definition/messages/words.ts";
import { type PageScope, PageScopeContext } from "./page-scope.ts";
import { WordsContext } from "./use-messages.ts";

/** Makes `usePage` and `useMessages` work in its children. */
export function PageProvider({ scope, children }: { scope: PageScope; children: ReactNode }): ReactNode {
  return (
    <PageScopeContext value={scope}>
      <WordsContext value={(section) => wordsFor(section, scope.locale)}>{children}</WordsContext>
    </PageScopeContext>
  );
}
