import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { temporaryFolder } from "../support/site-command.ts";
import { run } from "./terminal.ts";

/**
 * Carries out a project's Dockerfile without Docker (https://docs.docker.com/reference/dockerfile/): each stage is a
 * folder, and this machine's Node stands in for the base image. Returns how to run the last stage's command.
 */
export async function followDockerfile(project) {
  const linesOf = (name) => readFileSync(join(project, name), "utf8").match(/^[^#\n].*/gm);
  const ignored = linesOf(".dockerignore");
  const stages = {};
  const image = { root: "", cwd: "", env: {}, entrypoint: [], command: [] };
  const inImage = (text) => text.replace(/(?<=^|[\s=])\/(app|data)\b/g, `${image.root}/$1`);
  const instructions = {
    FROM: (rest) => Object.assign(image, { env: {}, root: (stages[rest.split(" AS ")[1]] = temporaryFolder()) }),
    WORKDIR: (rest) => mkdirSync((image.cwd = inImage(rest)), { recursive: true }),
    COPY(rest) {
      const [, stage, from, to] = /^(?:--from=(\w+) )?(\S+) (\S+)$/.exec(rest);
      const filter = (path) => Boolean(stage) || !ignored.includes(relative(project, path));
      const options = { recursive: true, verbatimSymlinks: true, filter };
      cpSync(join(stage ? stages[stage] : project, from), to === "." ? image.cwd : inImage(to), options);
    },
    RUN: (rest) => run(inImage(rest).replace("chown node", `chown ${process.getuid()}`), image),
    ENV: (rest) =>
      Object.assign(
        image.env,
        Object.fromEntries(
          inImage(rest)
            .split(" ")
            .map((pair) => pair.split("=")),
        ),
      ),
    ENTRYPOINT: (rest) => (image.entrypoint = JSON.parse(rest)),
    CMD: (rest) => (image.command = JSON.parse(rest)),
    // They tell a container engine something, and change no file.
    USER() {},
    VOLUME() {},
    EXPOSE() {},
  };
  for (const line of linesOf("Dockerfile")) {
    const [, name, rest] = /^(\w+) (.*)$/.exec(line);
    await instructions[name](rest);
  }
  return { ...image, entrypoint: image.entrypoint.join(" "), command: image.command.join(" ") };
}
