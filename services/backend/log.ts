export type Log = (line: string) => void;

/** An error's kind and place. Never its message, which can quote an answer or a password. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return "unknown failure";
  if (error.name === "TimeoutError") return "no answer in time";
  // A mail server's answer says more than nodemailer's code for it, such as EMESSAGE.
  if ("responseCode" in error) return `SMTP ${String(error.responseCode)}`;
  const code = [error, error.cause].map((part) => (part as { code?: unknown } | undefined)?.code).find(Boolean);
  if (code) return String(code);
  const frames = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length);
  return [error.name, frames?.match(/^\s+(at .+)$/m)?.[1]].filter(Boolean).join(" ");
}
