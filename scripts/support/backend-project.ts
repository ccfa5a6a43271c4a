import { type ChildProcess, spawn, spawnSync, type SpawnSyncReturns } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FormDefinition } from "../../renderer/forms/rules/definition.ts";

const SITE = join(import.meta.dirname, "../../bin/site.js");
const ADMIN = { email: "admin@example.com", password: crypto.randomUUID() };
const NO_RATE_LIMITS = { SITE_RATE_REQUESTS: "1000000", SITE_RATE_SUBMISSIONS: "1000000" };

export const FORM: FormDefinition = {
  id: "lead",
  title: "Lead",
  thankYouPath: null,
  fields: [
    { type: "text", name: "name", label: "Name", validation: "required" },
    { type: "file", name: "file", label: "File" },
  ],
};

/**
 * `site backend` as a process, in a temporary project with one form and one admin. It has an environment of its own, so
 * that no .env or setting can point it at a real database, mail server or CRM.
 */
export class BackendProject {
  readonly folder = mkdtempSync(join(tmpdir(), "site-backend-"));
  readonly database = join(this.folder, "data/submissions.db");
  readonly #options: { cwd: string; env: Record<string, string> };
  #token = "";
  process: ChildProcess | undefined;
  url = "";
  log = "";

  constructor(env: Record<string, string> = {}) {
    this.#options = { cwd: this.folder, env: { PATH: process.env.PATH ?? "", ...NO_RATE_LIMITS, ...env } };
    const files = {
      "package.json": '{ "type": "module" }',
      "site/site.config.ts": 'export default { brand: "Test", origin: "https://example.com" };',
      "dist/404.html": "",
      [`dist/forms/${FORM.id}.json`]: JSON.stringify(FORM),
    };
    for (const name of ["site", "dist/forms"]) mkdirSync(join(this.folder, name), { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
    const added = this.run(["staff", "add", ADMIN.email], ADMIN.password);
    if (added.status !== 0) throw new Error(added.stderr);
  }

  run(args: string[], input = ""): SpawnSyncReturns<string> {
    return spawnSync(process.execPath, [SITE, ...args], { ...this.#options, input, encoding: "utf8" });
  }

  /** On the same port each time. `wrapper` is a command that goes on to run its further arguments. */
  async start({ args = [], wrapper = [] }: { args?: string[]; wrapper?: string[] } = {}): Promise<void> {
    const port = this.url ? new URL(this.url).port : "0";
    const [program = "", ...rest] = [...wrapper, process.execPath, SITE, "backend", "--port", port, ...args];
    const child = (this.process = spawn(program, rest, this.#options));
    this.log = "";
    child.stderr.on("data", (text) => (this.log += text));
    this.url = await new Promise((resolve, reject) => {
      child.stdout.once("data", (text) => resolve(/http\S+/.exec(String(text))?.[0] ?? ""));
      child.once("close", () => reject(new Error(`The backend did not start:\n${this.log}`)));
    });
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  async logIn(): Promise<void> {
    const query =
      "mutation ($email: String!, $password: String!) { login(email: $email, password: $password) { token } }";
    this.#token = (await this.ask<{ login: { token: string } }>(query, ADMIN)).login.token;
  }

  /** A path below the backend's address, as the admin once they have logged in. */
  fetch(path: string, json?: object): Promise<Response> {
    const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json" };
    return fetch(this.url + path, { headers, ...(json && { method: "POST", body: JSON.stringify(json) }) });
  }

  async ask<T>(query: string, variables: object = {}): Promise<T> {
    const response = await this.fetch("", { query, variables });
    const { data, errors } = (await response.json()) as { data: T; errors?: { message: string }[] };
    if (errors) throw new Error(errors[0]?.message);
    return data;
  }
}
