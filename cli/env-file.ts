import { statSync } from "node:fs";
import { parseEnv } from "node:util";
import { SiteError } from "../content-cache/errors.ts";
import { readText } from "../content-cache/files.ts";

const ASSIGNMENT = /^(?:export\s+)?(\w+)\s*=\s*(.*)$/;
const NAMES_OURS = /^(?:\w+\s+|\$env:)?((?:PRISMIC|SITE)_\w+)/;
/** The parser would drop what follows a closing quote, or a # in the middle of a word. */
const CUT_SHORT = /^(["'`])(?:(?!\1).)*\1\s*[^\s#]|^[^"'`#][^#]*(?<=\S)#/;

/** Line by line, because Node 20's parser loses the variable that follows a line of spaces or of other text. */
export function readEnvFile(path: string): Record<string, string | undefined> {
  // Python's virtual environments are often in a folder named .env.
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false) return {};
  const lines = readText(path).split(/\r\n?|\n/);
  const variables = lines.flatMap((line, index) => {
    const [, name, value = ""] = ASSIGNMENT.exec(line.trim()) ?? [];
    const ours = NAMES_OURS.exec(line.trim())?.[1];
    // The line is not repeated: it may hold a token.
    const refusal = (complaint: string, hint: string): SiteError =>
      new SiteError("usage", "file-syntax", `Line ${index + 1} of ${path} ${complaint} ${ours}.`, { hint });
    if (ours && !name) throw refusal("does not set", `Write it as ${ours}=value.`);
    if (ours && CUT_SHORT.test(value))
      throw refusal(
        "would lose the end of",
        "Put the whole value in one pair of quotes, of a kind that it does not hold.",
      );
    return name ? Object.entries(parseEnv(`${name}=${value}\n`)) : [];
  });
  return Object.fromEntries(variables);
}
