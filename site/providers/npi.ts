/** What the prefix 80840, which stands before every NPI in the calculation, adds to the sum. */
const PREFIX_SUM = 24;

/** The Luhn check digit that follows these nine digits (69 FR 3434). */
export function checkDigitOf(nine: string): number {
  const sum = [...nine].reduce((total, character, index) => {
    const value = Number(character) * (index % 2 === 0 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, PREFIX_SUM);
  return (10 - (sum % 10)) % 10;
}

/** Follows the field's label. Undefined for a sound number. */
export function npiComplaint(npi: string): string | undefined {
  if (!/^\d{10}$/.test(npi)) return `is “${npi}”, which is not ten digits. Copy it again from the NPI registry.`;
  if (checkDigitOf(npi.slice(0, 9)) === Number(npi[9])) return undefined;
  return `is “${npi}”, whose check digit is wrong, so a digit was mistyped. Copy it again from the NPI registry.`;
}

/** Issued numbers start with 1 or 2. Those of the sample start with 9, so that none can be a real provider's. */
export const isIssuable = (npi: string): boolean => /^[12]/.test(npi);
