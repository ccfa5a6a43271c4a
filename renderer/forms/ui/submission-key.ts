export interface SubmissionKey {
  /** The same until the visitor has been thanked. */
  current(): string;
  spend(): void;
}

const randomKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Kept for the tab, because a visitor whose reply was lost may well reload the page and fill the form in again. */
export function submissionKey(formId: string): SubmissionKey {
  const name = `form-key:${formId}`;
  let key: string | undefined;
  return {
    current() {
      try {
        key ??= sessionStorage.getItem(name) ?? randomKey();
        sessionStorage.setItem(name, key);
      } catch {
        // Where storage is blocked, the key lasts as long as the page.
      }
      return (key ??= randomKey());
    },
    spend() {
      try {
        sessionStorage.removeItem(name);
      } catch {
        // Then nothing was stored.
      }
    },
  };
}
