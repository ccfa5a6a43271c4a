// Holds the manual to the product: its links lead somewhere, and it names every command and setting.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import glob from "fast-glob";
import { marked } from "marked";
import { expect, test } from "vitest";
import { declareBackendCommands } from "../cli/program/backend.ts";
import { declareLaunchCommands } from "../cli/program/launch.ts";
import { declarePrismicCommands } from "../cli/program/prismic.ts";
import { declareSiteCommands } from "../cli/program/site.ts";
import { configSchema } from "../renderer/definition/config/config.ts";
import { ROOT } from "./support/commands.ts";

const PAGES = glob.sync(["*.md", "docs/*.md"], { cwd: ROOT });
const read = (page) => readFileSync(join(ROOT, page), "utf8");

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => void (types.includes(token.type) && found.push(token)));
  return found;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("the links of %s lead to a file and a heading", (page) => {
  const links = tokensOf(page, "link", "image").map(({ href }) => href);
  const broken = links.filter((href) => {
    if (URL.canParse(href)) return false;
    const [file, anchor] = href.split("#");
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  expect(PAGES.filter((page) => page !== "README.md" && !read("README.md").includes(`](${page})`))).toEqual([]);
});

test("the reference names every command, option and setting", () => {
  const program = new Command("site");
  for (const declare of [declareSiteCommands, declarePrismicCommands, declareBackendCommands, declareLaunchCommands])
    declare(program);
  const namesIn = ({ commands, options }) => [
    ...options.map(({ long }) => long),
    ...commands.flatMap((command) => [command.name(), ...namesIn(command)]),
  ];
  const code = tokensOf("docs/reference.md", "codespan").flatMap(({ text }) => text.split(/[^\w-]+/));
  expect([...namesIn(program), ...Object.keys(configSchema.shape)].filter((name) => !code.includes(name))).toEqual([]);
});
