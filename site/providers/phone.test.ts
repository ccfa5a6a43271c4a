import { expect, test } from "vitest";
import { dialAddress } from "./provider.ts";

test.each([
  ["(617) 555-0100", "tel:6175550100"],
  ["+1 617.555.0100 ext. 2", "tel:+16175550100"],
  ["212-555-0100 / 212-555-0101", "tel:2125550100"],
  ["(617) 555-0100, (617) 555-0101", "tel:6175550100"],
  ["6175550100.0", "tel:6175550100"],
  ["617-555-01000", undefined],
  ["555-0100 or 555-0101", undefined],
  ["+52 555 555 0100", undefined],
])("%s dials %s", (phone, address) => expect(dialAddress(phone)).toBe(address));
