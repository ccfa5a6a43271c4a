import { type ComponentType, type ReactNode, useEffect } from "react";
import { flushSync } from "react-dom";
import { hydrateRoot, type Root } from "react-dom/client";
import type { Words } from "../../definition/messages/translator.ts";
import { WordsContext } from "../../page/use-messages.ts";
import { keepEarlyInput } from "./early-input.ts";
import { KeptValuesContext, openKeptValues, reloadIfForgottenWhileAsleep } from "./kept-values.ts";
import { surviveTranslation } from "./survive-translation.ts";
import { findServerHtml, untranslate } from "./untranslate.ts";

/**
 * An island's script exports this. It resolves to an unmount function once the island handles events or has crashed.
 * `firstSeen` is the island's HTML when the shell met it.
 */
export type Mount = (element: HTMLElement, firstSeen: string) => Promise<() => void>;

reloadIfForgottenWhileAsleep();

function AfterCommit({ children, done }: { children: ReactNode; done: () => void }): ReactNode {
  useEffect(() => done(), [done]);
  return children;
}

export function mounter(Component: ComponentType<object>): Mount {
  return async (element, firstSeen) => {
    const { props = "{}", prefix, words = "{}" } = element.dataset;
    const sections: Record<string, Words> = JSON.parse(words);
    const kept = openKeptValues(`${document.documentElement.dataset.entry}:${prefix}`, element.dataset.name as string);
    const serverHtml = await findServerHtml(element, firstSeen);
    untranslate(element, serverHtml);
    const stopWatching = surviveTranslation(element);
    const restoreInput = keepEarlyInput(element);
    let root: Root | undefined;

    const isAlive = await new Promise<boolean>((resolve) => {
      // React empties a root that throws. The server's HTML can still be read, and its links and forms work.
      function onUncaughtError(error: unknown): void {
        // A value kept by an older version of the island may be the cause.
        kept.forgetAll();
        queueMicrotask(() => {
          root?.unmount();
          element.innerHTML = serverHtml;
          delete element.dataset.ready;
          resolve(false);
          // Reported as uncaught. Safari 15 has no `reportError`.
          throw error;
        });
      }
      const island = (
        <AfterCommit done={() => resolve(true)}>
          <KeptValuesContext value={kept}>
            <WordsContext value={({ name }) => sections[name]}>
              <Component {...JSON.parse(props)} />
            </WordsContext>
          </KeptValuesContext>
        </AfterCommit>
      );
      // Synchronously, so that a translator cannot change the text again first.
      flushSync(() => (root = hydrateRoot(element, island, { identifierPrefix: prefix, onUncaughtError })));
    });

    if (isAlive) {
      restoreInput(kept.wasRestored);
      element.dataset.ready = "";
    }
    return () => {
      root?.unmount();
      stopWatching();
    };
  };
}
