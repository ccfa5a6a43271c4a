import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { SiteError } from "../content-cache/errors.ts";
import { passwordFault } from "../services/backend/database/passwords.ts";

const unusable = (message: string): SiteError =>
  new SiteError("usage", "bad-password", message, {
    hint: "Type it when asked, or pipe it to standard input. No account was added.",
  });

/** Asks twice on a terminal, showing nothing. Otherwise takes the first line of standard input. */
export async function readPassword(): Promise<string> {
  const terminal = Boolean(process.stdin.isTTY);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: nowhere, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (terminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (terminal) process.stderr.write("\n");
    // Windows editors and shells start a file with a byte order mark.
    return line.done ? "" : line.value.replace(/^\uFEFF/, "");
  }

  try {
    const password = await ask("Password: ");
    const fault = password ? passwordFault(password) : "No password was given.";
    if (fault) throw unusable(fault);
    if (terminal && (await ask("The same again: ")) !== password) throw unusable("The two passwords differ.");
    return password;
  } finally {
    reader.close();
  }
}
