import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hashOf } from "../../../content-cache/files.ts";
import { temporaryFolder } from "../../../e2e/support/site-command.ts";
import { PagePack } from "./page-pack.ts";

test("a pack that is mostly old pages shrinks to the live ones", () => {
  const path = join(temporaryFolder(), "pages.pack");
  const pack = new PagePack(path, { empty: true });
  const [, live] = [Buffer.alloc(9 * 2 ** 20), Buffer.from("live")].map((bytes) => pack.add(bytes, hashOf(bytes)));
  const moved = pack.compact([live]);
  pack.close();
  expect(statSync(path).size).toBe(4);
  expect(String(new PagePack(path, { empty: false }).read(moved.get(live)))).toBe("live");
});
