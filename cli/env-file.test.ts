import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../e2e/support/site-command.ts";
import { readEnvFile } from "./env-file.ts";

function read(text) {
  const path = join(temporaryFolder(), ".env");
  writeFileSync(path, text);
  return readEnvFile(path);
}

test.each([
  "A=1\nB=x=y",
  "\uFEFFA=1\r\nB=x=y\r\n",
  "# note\rA=1\rB=x=y\r",
  "A=1\n   \nB=x=y\n",
  "A=1\n  # B=2\n\tB=x=y\n",
  "A=1\nsome words\nB=x=y\n",
  "export A = \"1\" # one\nB='x=y'  \n",
])("%j sets both variables", (text) => {
  expect(read(text)).toEqual({ A: "1", B: "x=y" });
});

test.each(["PRISMIC_ACCESS_TOKEN: secret", "set PRISMIC_ACCESS_TOKEN=secret", '$env:PRISMIC_ACCESS_TOKEN="secret"'])(
  "%j is refused by its line, without its value",
  (line) => {
    expect(() => read(`A=1\n${line}\n`)).toThrow(/^Line 2 of .*\.env does not set PRISMIC_ACCESS_TOKEN\.$/);
  },
);

test.each(['"$HOME/deploy.sh" dist', String.raw`"echo \"a b\" && echo c"`, "'a' && 'b'", "sec#ret"])(
  "the value %s is refused, since its end would be lost",
  (value) => {
    expect(() => read(`SITE_A=${value}`)).toThrow(/^Line 1 of .*\.env would lose the end of SITE_A\.$/);
  },
);

test.each([
  [`'"$HOME/deploy.sh" dist' # note`, '"$HOME/deploy.sh" dist'],
  ['cp "a b" c', 'cp "a b" c'],
  ['"sec#ret"', "sec#ret"],
  ["secret # note", "secret"],
])("the value %s is read whole", (value, expected) => {
  expect(read(`SITE_A=${value}`)).toEqual({ SITE_A: expected });
});
