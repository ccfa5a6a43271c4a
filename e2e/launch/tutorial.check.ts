// Does what docs/tutorial.md says, from its own text: commands, files, and each "Open <address> to see “words”".
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { marked } from "marked";
import { expect, onTestFinished, test } from "vitest";
import { CHROMIUM_ARGUMENTS, findChromium } from "../support/chromium.ts";
import { writeFiles } from "../support/host-site.ts";
import { ROOT, temporaryFolder } from "../support/site-command.ts";
import { freePort, run, serve } from "./terminal.ts";

/** Without npm's remarks on a git URL, and on the settings in this machine's own .npmrc. */
const aboutProject = (printed) =>
  printed.replace(/^npm warn (skipping integrity|gitignore|Unknown (user|env) config).*/gm, "");

test("the tutorial works as written", async () => {
  const cwd = join(temporaryFolder(), "my site");
  mkdirSync(cwd);
  const ports = { 3000: await freePort(), 3001: await freePort(), 4000: await freePort() };
  const text = readFileSync(join(ROOT, "docs/tutorial.md"), "utf8")
    .replace("<this repository's git URL>", JSON.stringify(process.env.PACKAGE_GIT_URL))
    .replace(/^npm start/m, "npm start -- --port 3000")
    .replace(/(?<=[ :=])(3000|3001|4000)\b/g, (port) => ports[port]);
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_ARGUMENTS });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const seen = [];
  let isInitialised = false;

  const blocks = marked.lexer(text).filter(({ type }) => type !== "space");
  for (const [index, { type, lang, text: body }] of blocks.entries()) {
    if (type === "code" && lang !== "sh")
      writeFiles(cwd, { [/^`(.+)`$/.exec(blocks[index - 1].text)[1]]: `${body}\n` });
    else if (type === "code" && body.includes("# Leave it running")) {
      const server = await serve(body, { cwd });
      onTestFinished(server.close);
      expect(aboutProject(server.printed.all)).not.toMatch(/warn/i);
    } else if (type === "code") {
      for (const command of body.split("\n")) {
        const { all } = await run(command, { cwd });
        // Until `site init` has written the project's answer, npm may ask about install scripts.
        expect(aboutProject(all)).not.toMatch(isInitialised ? /npm warn/ : /EBADENGINE|deprecated/);
        isInitialised ||= command.includes("site init");
      }
    } else if (type === "paragraph" && body.startsWith("Open <")) {
      await page.goto(/<(.+?)>/.exec(body)[1]);
      const words = /“(.+?)”/.exec(body)?.[1];
      if (words) expect(await page.locator("body").innerText()).toContain(words);
      if (words) seen.push(words);
    }
  }
  expect(seen).toHaveLength(text.match(/“/g).length);
});
