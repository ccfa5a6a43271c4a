import { useEffect, useState } from "react";

/** The address of a section, or of a request in it. It holds an id at most, never a search or an answer. */
export const hrefOf = (section: string, id?: string): string => `#/${section}${id ? `/${id}` : ""}`;

/** Where in the inbox the reader is. It lives in the address, so Back, reload and a copied link all work. */
export function usePlace(): { section?: string; id?: string } {
  const [hash, setHash] = useState("");
  useEffect(() => {
    // Any other hash, such as a skip link's, is a jump within the same place.
    const read = (): void => void (/^(#\/|$)/.test(location.hash) && setHash(location.hash));
    read();
    // Links to a hash fire this too. The shell handles Back itself, and then there is no `hashchange`.
    addEventListener("popstate", read);
    return () => removeEventListener("popstate", read);
  }, []);
  const [, section, id] = hash.split("/");
  return { section, id };
}
