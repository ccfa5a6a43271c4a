// The scripts that few pages need. They share no code with the shell, which would split it into two files.
/* oxlint-disable import/default -- `?late` gives the address: see bundle/late-scripts.ts */
import consentUrl from "../late/consent.ts?late";
import errorPageUrl from "../late/error-page.ts?late";
import { importChunk } from "./chunks.ts";
import { select } from "./page.ts";

export const loadConsent = (): Promise<typeof import("../late/consent.ts")> => importChunk(consentUrl);

export const loadErrorPage = (): Promise<typeof import("../late/error-page.ts")> => importChunk(errorPageUrl);

export function helpOnErrorPage(): void {
  // At /404 itself there is no mistyped address to correct.
  if (select("#shell-error") && !/\/404(\.html)?$/.test(location.pathname))
    void loadErrorPage().then(({ helpVisitor }) => helpVisitor());
}
