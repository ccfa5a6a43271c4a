import { expect, test } from "vitest";
import { temporaryFolder } from "../../e2e/support/site-command.ts";
import { readAhead } from "./read-ahead.ts";

/** How many of 1,000 documents are asked for. None of their files exists: saying so is the build's job. */
async function countRead(waiting, onRead = () => {}) {
  const folder = temporaryFolder();
  let count = 0;
  const store = {
    snapshot: () => ({ documents: Array.from({ length: 1000 }, (_, index) => ({ hash: String(index) })) }),
    objectPath: (hash) => (onRead(++count), `${folder}/${hash}`),
  };
  await readAhead(store, "id", waiting);
  return count;
}

test("nothing is read when the wait has already ended, well or badly", async () => {
  expect(await countRead(Promise.resolve())).toBe(0);
  expect(await countRead(Promise.reject(new Error("The bundler failed.")))).toBe(0);
});

test("reading goes on until the documents or the wait run out", async () => {
  expect(await countRead(new Promise(() => {}))).toBe(1000);
  let end;
  const waiting = new Promise((resolve) => (end = resolve));
  expect(await countRead(waiting, (count) => count === 150 && end())).toBe(201);
});
