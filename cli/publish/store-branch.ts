import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SiteError } from "../../content-cache/errors.ts";
import { readIfPresent } from "../../content-cache/files.ts";
import type { Report } from "../report.ts";
import { hasDeployed } from "./changes.ts";

const AUTHOR = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };
const NO_SUCH_REF = 2;

/** Undefined for a project that has no git remote: its own store is then the only one. */
export function openStoreBranch(directory: string, name: string, report: Report): StoreBranch | undefined {
  const hasRemote = spawnSync("git", ["remote", "get-url", "origin"]).status === 0;
  // A workflow's machine is thrown away, so there the lack of a remote must fail.
  if (!hasRemote && !process.env.GITHUB_ACTIONS) {
    report.note(
      `The project has no git remote, so snapshots and redirects are kept only in ${directory}. ` +
        "There `site build` counts as a deploy, unless it is given --no-record.",
    );
    return undefined;
  }
  let branch = new StoreBranch(directory, name);
  // Deploys from before the project had a remote start the branch, or their redirects would be lost.
  if (branch.hasOwnWork() && (!hasDeployed(branch) || branch.exists())) {
    const apart = join(directory, "tmp", "publish");
    report.note(
      `The store holds snapshots that the branch ${name} lacks, so publishing uses ${apart}. Give that folder to \`site history\` and \`site diff\` with --cache.`,
    );
    branch = new StoreBranch(apart, name);
    if (branch.hasOwnWork()) rmSync(apart, { recursive: true });
  }
  branch.restore();
  return branch;
}

/** The store, kept on a branch of `origin`. It has an index of its own, so the checkout is left as it is. */
class StoreBranch {
  readonly directory: string;
  readonly #ref: string;
  readonly #index: string;
  /** Holds the id of the git tree that the folder last shared with the branch. */
  readonly #sharedTree: string;
  #tip: string | undefined;

  constructor(directory: string, branch: string) {
    this.directory = directory;
    this.#ref = `refs/heads/${branch}`;
    this.#index = join(directory, "tmp", "branch.index");
    this.#sharedTree = join(directory, "tmp", "branch.tree");
  }

  /** Whether restoring would overwrite snapshots that were taken here and never pushed. */
  hasOwnWork(): boolean {
    mkdirSync(join(this.directory, "tmp"), { recursive: true });
    rmSync(this.#index, { force: true });
    if (!existsSync(join(this.directory, "history"))) return false;
    return readIfPresent(this.#sharedTree)?.toString() !== this.#writeTree();
  }

  /** False only for a branch that is certainly missing, because an empty store forgets every redirect. */
  exists(): boolean {
    return this.#git(["ls-remote", "--exit-code", "origin", this.#ref], NO_SUCH_REF) !== "";
  }

  restore(): void {
    mkdirSync(join(this.directory, "tmp"), { recursive: true });
    if (!this.exists()) return;
    this.#git(["fetch", "--quiet", "--no-tags", "--depth=1", "origin", this.#ref]);
    const tip = this.#git(["rev-parse", "FETCH_HEAD"]);
    if (!this.#git(["ls-tree", "--full-tree", tip, "format.json"])) {
      throw new SiteError("usage", "foreign-branch", `${this.#ref} does not hold a store.`, {
        hint: "Set SITE_STORE_BRANCH to a branch that is not in use.",
      });
    }
    this.#inStore("read-tree", "--reset", "-u", tip);
    writeFileSync(this.#sharedTree, this.#git(["rev-parse", `${tip}^{tree}`]));
    this.#tip = tip;
  }

  /** Never forced: a push that would lose another run's snapshots fails. */
  save(message: string): void {
    if (!existsSync(join(this.directory, "format.json"))) return;
    const tree = this.#writeTree();
    if (this.#tip && tree === this.#git(["rev-parse", `${this.#tip}^{tree}`])) return;
    const commit = this.#git(["commit-tree", tree, ...(this.#tip ? ["-p", this.#tip] : []), "-m", message]);
    this.#git(["push", "--quiet", "origin", `${commit}:${this.#ref}`]);
    writeFileSync(this.#sharedTree, tree);
    this.#tip = commit;
  }

  #writeTree(): string {
    this.#inStore("add", "--all");
    return this.#inStore("write-tree");
  }

  #inStore(...args: string[]): string {
    const repository = this.#git(["rev-parse", "--absolute-git-dir"]);
    return this.#git(["-C", this.directory, `--git-dir=${repository}`, "--work-tree=.", ...args]);
  }

  #git(args: string[], alsoFine = 0): string {
    const identity = ["-c", `user.name=${AUTHOR.name}`, "-c", `user.email=${AUTHOR.email}`];
    const env = { ...process.env, GIT_INDEX_FILE: this.#index, GIT_TERMINAL_PROMPT: "0" };
    const { status, stdout, stderr, error } = spawnSync("git", [...identity, ...args], { env, encoding: "utf8" });
    if (status === 0 || status === alsoFine) return stdout.trim();
    const reason = (error?.message ?? stderr).replace(/\/\/[^/\s@]+@/g, "//").trim();
    throw new SiteError("service", "store-branch", `The store's branch could not be read or written: ${reason}`, {
      hint: `Check that the workflow may push to ${this.#ref}, and run it again.`,
    });
  }
}
