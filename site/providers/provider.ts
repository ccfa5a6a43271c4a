import type { GeoPoint } from "hearing-site";
import { firstNumber } from "./phone.ts";

/** What the finder's filters look at. */
export interface Traits {
  /** Empty when it is not known. */
  specialty: string;
  languages: string[];
  stepFree: boolean;
  /** Null when it is not known. */
  takesNewPatients: boolean | null;
}

/** What a card shows. The finder downloads this much of each provider. */
export interface Provider extends Traits {
  /** Ends the address of its page. */
  uid: string;
  name: string;
  street: string;
  city: string;
  state: string;
  zip: string;
  location: GeoPoint;
  /** Set when `location` is only the center of the ZIP code. */
  isApproximate?: true | undefined;
  phone: string;
  tty?: string | undefined;
  email?: string | undefined;
  hours?: string | undefined;
}

/** What only its own page shows. */
export interface Details {
  npi: string;
  services: string[];
  telehealth: boolean;
  verifiedOn: string | null;
}

export const addressLine = ({ street, city, state, zip }: Provider): string => `${street}, ${city}, ${state} ${zip}`;

/** A link that the visitor may follow. It holds the practice's address, and nothing of the visitor's. */
export const directionsTo = (provider: Provider): string =>
  `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(addressLine(provider))}`;

/** Leaves out an extension or a second number, whose digits would be dialed too. No link is better than a wrong one. */
export function dialAddress(phone: string): string | undefined {
  const number = firstNumber(phone);
  return number && `tel:${number}`;
}
