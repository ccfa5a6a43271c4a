import fc from "fast-check";
import { messagesFor } from "hearing-site";
import { expect, test } from "vitest";
import { costOf, readAmount } from "./estimate.ts";
import messages from "./estimator.messages.ts";

test.each([
  "1500",
  "$1,500",
  " $ 1,500.00 ",
  "1 500",
  "1\u00a0500",
  "1500.",
  "1500$",
  "1,500 dollars",
  "1500 dólares",
  "USD 1500",
  "＄１５００",
])("%j is $1,500", (typed) => expect(readAmount(typed, "copay")).toEqual({ amount: 1500_00 }));

test.each(["-5", "1.500", "1,50", "15,00", "1e3", "500-700", "500 700 9", "five", ".", "5$5", "1,5 dollars 00"])(
  "%j is refused instead of guessed at",
  (typed) => expect(readAmount(typed, "copay")).toEqual({ fault: "notDollars" }),
);

test.each(["20", "20%", " 20 % ", "%20", "20.0", "20,0", "20 percent", "20% off", "20 por ciento", "２０％"])(
  "%j is a discount of 20%",
  (typed) => expect(readAmount(typed, "discount")).toEqual({ amount: 20 }),
);

test.each([
  ["copay", " $ ", "noDollars"],
  ["copay", "20,000.01", "tooManyDollars"],
  ["shared", "9".repeat(400), "tooManyDollars"],
  ["copay", "20%", "isPercent"],
  ["discount", "$20", "isDollars"],
  ...["", "101", "1,000", "-5", "10-20%"].map((typed) => ["discount", typed, "notPercent"]),
])("as a %s, %j has its own message", (benefit, typed, fault) => expect(readAmount(typed, benefit)).toEqual({ fault }));

test.each(["en", "es"])("every amount that is shown in %s can be typed back", (lang) => {
  const t = messagesFor(messages, { id: `${lang}-us`, lang });
  const readBack = (amount) => expect(readAmount(t("money", { dollars: amount / 100 }), "copay")).toEqual({ amount });
  fc.assert(fc.property(fc.nat(20_000_00), (amount) => void readBack(amount)));
});

test.each([
  ["copay", 2, 700_00, 1400],
  ["copay", 1, 700_00, 700],
  ["copay", 2, 0, 0],
  ["copay", 2, 1501_00, 3000],
  ["perEar", 2, 1000_00, 1000],
  ["perEar", 1, 1000_00, 500],
  ["shared", 2, 1000_00, 2000],
  ["perEar", 2, 1501_00, 0],
  ["shared", 1, 9000_00, 0],
  ["discount", 2, 20, 2400],
  ["discount", 1, 12.5, 1312.5],
  ["discount", 2, 100, 0],
])("with aids at $1,500: %s, %i aids and an amount of %d leave $%d to pay", (benefit, ears, amount, cost) => {
  expect(costOf({ price: 1500_00, ears, benefit, amount })).toBe(cost * 100);
});
