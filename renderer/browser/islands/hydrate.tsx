import { type ComponentType, type ReactNode, useEffect } from "react";
import { hydrateRoot, type Root } from "react-dom/client";
import type { Words } from "../../definition/messages/translator.ts";
import { WordsContext } from "../../page/use-messages.ts";
import { keepEarlyInput } from "./early-input.ts";
import { KeptValuesContext, openKeptValues } from "./kept-values.ts";

/** An island's script exports this. It resolves, with the way to unmount, once the island handles events or has crashed. */
export type Mount = (element: HTMLElement) => Promise<() => void>;

function AfterCommit({ children, done }: { children: ReactNode; done: () => void }): ReactNode {
  useEffect(() => done(), [done]);
  return children;
}

export function mounter(Component: ComponentType<object>): Mount {
  return async (element) => {
    const { props = "{}", prefix, words = "{}" } = element.dataset;
    const sections: Record<string, Words> = JSON.parse(words);
    const serverHtml = element.innerHTML;
    const restoreInput = keepEarlyInput(element);
    const kept = openKeptValues(`site:${window.navigation?.currentEntry?.id ?? location.pathname}:${prefix}`);
    let root: Root | undefined;

    const isAlive = await new Promise<boolean>((resolve) => {
      root = hydrateRoot(
        element,
        <AfterCommit done={() => resolve(true)}>
          <KeptValuesContext value={kept}>
            <WordsContext value={({ name }) => sections[name]}>
              <Component {...JSON.parse(props)} />
            </WordsContext>
          </KeptValuesContext>
        </AfterCommit>,
        {
          identifierPrefix: prefix,
          // React empties a root that throws. The server's HTML can still be read, and its links and forms work.
          onUncaughtError(error) {
            reportError(error);
            // A value kept by an older version of the island may be the cause.
            kept.forgetAll();
            queueMicrotask(() => {
              root?.unmount();
              element.innerHTML = serverHtml;
              delete element.dataset.ready;
              resolve(false);
            });
          },
        },
      );
    });

    if (isAlive) {
      restoreInput();
      element.dataset.ready = "";
    }
    return () => root?.unmount();
  };
}
