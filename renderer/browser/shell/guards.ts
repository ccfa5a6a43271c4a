import type { ShellData } from "../../page/shell-data.ts";

/** An empty value counts as no cookie. */
export const hasCookie = (name: string): boolean =>
  document.cookie.split("; ").some((cookie) => cookie.startsWith(`${name}=`) && cookie !== `${name}=`);

/** Where the first guard that objects sends the visitor. */
export const guardRedirect = ({ guards }: Partial<ShellData>): string | undefined =>
  guards?.find(({ cookie, redirectWhen }) => hasCookie(cookie) === (redirectWhen === "present"))?.to;
