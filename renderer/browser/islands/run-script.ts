import type { IslandScript } from "../../page/components/island.tsx";
import type { Mount } from "./hydrate.tsx";

export function mounter(script: IslandScript<object>): Mount {
  return async (element) => {
    let cleanUp: (() => void) | void;
    try {
      cleanUp = await script(element, JSON.parse(element.dataset.props ?? "{}"));
      element.dataset.ready = "";
    } catch (error) {
      // Reported as uncaught. If it reached the shell, that would take it for a failed download and reload the page.
      queueMicrotask(() => {
        throw error;
      });
    }
    return () => cleanUp?.();
  };
}
