import { chownSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { testBackend } from "../../../e2e/support/backend.ts";
import { backUp, restore } from "./backup.ts";
import { connectToFile, databasePath } from "./database-file.ts";

test("a deletion does not wait for a backup that is reading, and its bytes go once that has finished", async () => {
  const { root, submit, asAdmin } = await testBackend();
  const folder = join(root, "data");
  const isOnDisk = () => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes("Zebediah"));
  const { id } = await submit({ name: "Zebediah" });
  const reader = connectToFile(join(folder, "submissions.db"));
  onTestFinished(() => reader.close());
  const reading = await reader.transaction("read");
  await reading.execute("SELECT count(*) FROM submissions");

  expect(await asAdmin(`mutation { deleteSubmission(id: "${id}") }`)).toEqual({ deleteSubmission: true });
  expect((await submit({ name: "Next visitor" })).id).not.toBeNull();
  expect(isOnDisk()).toBe(true);
  await reading.commit();
  await expect.poll(isOnDisk).toBe(false);
});

test("a damaged backup is not restored, and a backup replaces no other kind of file", async () => {
  const { root, submit } = await testBackend();
  const [database, backup, notes, target] = ["data/submissions.db", "backup", "notes", "new"].map((name) =>
    join(root, name),
  );
  await submit({ name: "Ann" });
  writeFileSync(notes, "Somebody's notes");
  expect(() => backUp(database, notes)).toThrow("is not a backup");
  expect(() => backUp(database, database)).toThrow("belongs to the database");
  expect(await backUp(database, backup)).toBe(1);
  writeFileSync(backup, readFileSync(backup).fill(7, 3 * 4096, 6 * 4096));
  await expect(restore(target, backup, join(root, "aside"))).rejects.toThrow("is damaged");
  expect(readdirSync(root).sort()).toEqual(["backup", "data", "notes"]);
});

test("a restore through a symbolic link replaces the file, and leaves the link", async () => {
  const { root, submit } = await testBackend();
  const [database, backup, target, link] = ["data/submissions.db", "backup", "volume.db", "link.db"].map((name) =>
    join(root, name),
  );
  await backUp(database, target);
  symlinkSync(target, link);
  await submit({ name: "Ann" });
  await backUp(database, backup);
  await restore(databasePath("link.db", root), backup, join(root, "aside"));
  expect([readlinkSync(link), await backUp(target, join(root, "check"))]).toEqual([target, 1]);
});

test.runIf(process.getuid?.() === 0)("what root restores belongs to the owner of the database's folder", async () => {
  const { root } = await testBackend();
  const [database, backup, target] = ["data/submissions.db", "monday.db", "new.db"].map((name) => join(root, name));
  await backUp(database, backup);
  chownSync(root, 4321, 4321);
  await restore(target, backup, join(root, "aside"));
  expect(statSync(target)).toMatchObject({ uid: 4321, gid: 4321 });
});

test("a restore is written to the restored audit log", async () => {
  const { root } = await testBackend();
  const [database, backup, target] = ["data/submissions.db", "monday.db", "new.db"].map((name) => join(root, name));
  await backUp(database, backup);
  await restore(target, backup, join(root, "aside"));
  const restored = connectToFile(target);
  onTestFinished(() => restored.close());
  const { rows } = await restored.execute("SELECT actor, action, detail FROM audit");
  expect(rows.at(-1)).toMatchObject({ actor: "command line", action: "RESTORED", detail: "monday.db" });
});

test("a backup replaces an earlier one, and not another program's database", async () => {
  const { root, submit } = await testBackend();
  const [database, backup, other] = ["data/submissions.db", "backup", "crm.db"].map((name) => join(root, name));
  expect(await backUp(database, backup)).toBe(0);
  await submit({ name: "Ann" });
  expect(await backUp(database, backup)).toBe(1);

  const crm = connectToFile(other);
  await crm.execute("CREATE TABLE customers (name TEXT)");
  crm.close();
  const before = readFileSync(other);
  await expect(backUp(database, other)).rejects.toThrow("is not a backup");
  expect(readFileSync(other).equals(before)).toBe(true);
});
