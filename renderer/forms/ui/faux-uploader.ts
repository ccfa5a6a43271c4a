import type { Send } from "./sender.ts";

const DURATION_MS = 1500;
const STEP_MS = 20;

/** Sends nothing: it only counts to 100%. For previews and the slice simulator, where a form must not reach the inbox. */
export const createSender =
  (): Send =>
  async ({ onUploadProgress }) => {
    for (let elapsed = STEP_MS; elapsed <= DURATION_MS; elapsed += STEP_MS) {
      await new Promise((resolve) => setTimeout(resolve, STEP_MS));
      onUploadProgress(elapsed / DURATION_MS);
    }
    return { id: "faux", formErrors: [], inputErrors: {} };
  };
