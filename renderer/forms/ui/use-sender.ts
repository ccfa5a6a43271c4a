import { useRef } from "react";
import type { FormTranslator } from "../rules/conventions.ts";
import { isSimulator } from "../rules/outcome.ts";
import type { FormProps } from "./form-state.ts";
import type { Send } from "./sender.ts";

interface LazySender {
  /** Resolves to nothing when offline, or when the script cannot be had. */
  load(form: HTMLFormElement): Promise<Send | undefined>;
  isLoaded(): boolean;
}

export const sendsNothing = ({ page, isPreview }: FormProps): boolean => Boolean(isPreview) || isSimulator(page);

/** The code that sends is loaded when a form is first used. */
export function useSender(props: FormProps, t: FormTranslator): LazySender {
  const loading = useRef<Promise<Send | undefined>>(undefined);
  const loaded = useRef<Send>(undefined);
  return {
    async load(form) {
      // A browser remembers a failed import for good, so none is tried while offline.
      if (!navigator.onLine) return undefined;
      loading.current ??= (sendsNothing(props) ? import("./faux-uploader.ts") : import("./sender.ts"))
        .then(({ createSender }) => (loaded.current = createSender(form, props, t)))
        .catch(() => undefined);
      return loading.current;
    },
    isLoaded: () => Boolean(loaded.current),
  };
}
