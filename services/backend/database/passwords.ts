import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

/** 32 MiB a hash. The costs are stored with each one, so raising them keeps old passwords working. */
const COSTS = [2 ** 15, 8, 3];
const LENGTH = { least: 12, most: 256 };

function derive(password: string, salt: Buffer, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose accented letters.
    scrypt(password.normalize("NFKC"), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COSTS);
  return ["scrypt", COSTS.join(","), salt.toString("base64"), key.toString("base64")].join("$");
}

/** Takes as long without a stored hash as with one, so that timing does not tell who has an account. */
export async function passwordMatches(password: string, stored: string | undefined): Promise<boolean> {
  const [, costs, salt = "", expected] = stored?.split("$") ?? [];
  const key = await derive(password, Buffer.from(salt, "base64"), costs?.split(",").map(Number) ?? COSTS);
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, "base64"));
}

/** Why a new password cannot be used, if it cannot. */
export function passwordFault(password: string): string | undefined {
  const { length } = [...password];
  if (/[\p{Cc}\uFFFD]/u.test(password)) return "The password holds control characters, or is not in UTF-8.";
  if (length >= LENGTH.least && length <= LENGTH.most) return undefined;
  return `A password must have ${LENGTH.least} to ${LENGTH.most} characters.`;
}
