import { expect, test } from "vitest";
import { createGuessLimit } from "./limit-guesses.ts";
import { refusal } from "./refusal.ts";

const wrong = () => Promise.reject(refusal("BAD_CREDENTIALS", "Wrong."));

test.each([
  ["an address, whatever the account", 5, (n) => [`staff${n}@example.com`, "192.0.2.1"]],
  ["an account, whatever the address", 10, (n) => ["ann@example.com", `192.0.2.${n}`]],
])("failed logins are limited for %s", async (_, allowed, attempt) => {
  const guess = createGuessLimit(1, () => 0);
  const codes = [];
  for (let n = 0; n <= allowed; n++)
    codes.push(await guess(...attempt(n), wrong).catch(({ extensions }) => extensions.code));
  expect(codes).toEqual([...Array(allowed).fill("BAD_CREDENTIALS"), "RATE_LIMITED"]);
});
