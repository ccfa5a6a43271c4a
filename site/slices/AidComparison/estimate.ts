// Money is counted in whole cents.

export const BENEFITS = ["copay", "perEar", "shared", "discount"] as const;

export type Benefit = (typeof BENEFITS)[number];

export interface Purchase {
  /** Of one aid. */
  price: number;
  ears: number;
  benefit: Benefit;
  /** The cents of a copay or an allowance, or the percent of a discount. */
  amount: number;
}

/** `fault` is the key of the message that says what to correct. */
export type Reading =
  | { amount: number }
  | { fault: "noDollars" | "notDollars" | "tooManyDollars" | "isPercent" | "notPercent" | "isDollars" };

export const MOST_DOLLARS = 20_000;

const DOLLAR_SIGN = /^(usd|us\$|\$)|(usd|dollars?|d[oó]lar(es)?|\$)$/gi;
const PERCENT_SIGN = /^%|(%|per ?cent|por ?ciento)( off| discount| de descuento)?$/gi;

/** Reads dollars as people type them: `$1,500`, `1 500`, `695.50`, `500 dollars`. */
function readDollars(text: string): Reading {
  const bare = text.replace(DOLLAR_SIGN, "").trim();
  if (!bare) return { fault: "noDollars" };
  if (text.match(PERCENT_SIGN)) return { fault: "isPercent" };
  if (!/^(?=.*\d)(\d*|\d{1,3}([, ]\d{3})+)(\.\d{0,2})?$/.test(bare)) return { fault: "notDollars" };
  const dollars = Number(bare.replace(/[, ]/g, ""));
  return dollars > MOST_DOLLARS ? { fault: "tooManyDollars" } : { amount: Math.round(dollars * 100) };
}

/** Reads `20`, `20%`, `12.5 percent` or `20% off`. */
function readPercent(text: string): Reading {
  if (text.match(DOLLAR_SIGN)) return { fault: "isDollars" };
  const bare = text.replace(PERCENT_SIGN, "").trim();
  const percent = Number(bare.replace(",", "."));
  return /^\d+([.,]\d{0,2})?$/.test(bare) && percent <= 100 ? { amount: percent } : { fault: "notPercent" };
}

/** A percentage typed as a copay is not taken for a discount: it may be the share that the member pays. */
export function readAmount(typed: string, benefit: Benefit): Reading {
  const text = typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  return benefit === "discount" ? readPercent(text) : readDollars(text);
}

/** What the member pays: never less than nothing, and never more than the price. */
export function costOf({ price, ears, benefit, amount }: Purchase): number {
  const total = price * ears;
  if (benefit === "copay") return Math.min(amount * ears, total);
  if (benefit === "discount") return total - Math.round((total * amount) / 100);
  return Math.max(total - (benefit === "perEar" ? amount * ears : amount), 0);
}
