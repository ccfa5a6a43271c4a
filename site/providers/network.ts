// The network, worked out once for a whole build. Each page reads one entry, and is rendered again only if that changes.
import { defineDerived, type Excerpt } from "hearing-site";
import { languagesOf } from "./languages.ts";
import type { Details, Provider } from "./provider.ts";
import { codeOf } from "./states.ts";
import { itemsOf, slugOf } from "./words.ts";

const FIELDS = [
  "name",
  "npi",
  "specialty",
  "street",
  "city",
  "state",
  "zip",
  "location",
  "approximate",
  "phone",
  "tty",
  "email",
  "hours",
  "languages",
  "services",
  "step_free",
  "accepting_new_patients",
  "telehealth",
  "last_verified",
] as const;

type ProviderDocument = Excerpt<"provider", (typeof FIELDS)[number]>;

export interface Location {
  provider: Provider;
  details: Details;
}

/** Every locale shows the one network, which is entered in the main locale. */
export const SHARED = { shared: true };

/** For a provider that has no UID, or the UID of another. The number tells namesakes in one city apart. */
function uidFor({ id, data: { name, city, state } }: ProviderDocument): string {
  const number = [...id].reduce((sum, character) => (sum * 131 + character.charCodeAt(0)) % 999_983, 0);
  return `${slugOf(`${name} ${city} ${codeOf(state ?? "")}`)}-${number}`;
}

function toLocation(uid: string, data: ProviderDocument["data"]): Location | undefined {
  // Only a draft can lack these.
  if (!data.location || !data.state) return undefined;
  const provider: Provider = {
    uid,
    name: data.name.trim(),
    specialty: data.specialty ?? "",
    street: data.street.trim(),
    city: data.city.trim(),
    state: data.state,
    zip: data.zip.trim(),
    location: data.location,
    isApproximate: data.approximate || undefined,
    phone: data.phone.trim(),
    tty: data.tty.trim() || undefined,
    email: data.email.trim() || undefined,
    hours: data.hours.trim() || undefined,
    languages: languagesOf(data.languages),
    stepFree: data.step_free,
    takesNewPatients: data.accepting_new_patients ? data.accepting_new_patients === "Yes" : null,
  };
  const { npi, services, telehealth, last_verified: verifiedOn } = data;
  return { provider, details: { npi: npi.trim(), services: itemsOf(services), telehealth, verifiedOn } };
}

/** By UID. */
export const locations = defineDerived(
  "provider locations",
  async ({ content }) => {
    const byUid = new Map<string, Location>();
    for (const document of await content.list("provider", { fields: FIELDS })) {
      const uid = document.uid && !byUid.has(document.uid) ? document.uid : uidFor(document);
      const location = toLocation(uid, document.data);
      if (location) byUid.set(uid, location);
    }
    return byUid;
  },
  SHARED,
);

/** What the finder's filters offer. Both are empty when there is no provider. */
export const choices = defineDerived(
  "provider choices",
  async ({ content }) => {
    const providers = providersIn(await content.derived(locations));
    const distinct = (values: string[]): string[] => [...new Set(values)].filter(Boolean).sort();
    return {
      languages: distinct(providers.flatMap(({ languages }) => languages)),
      specialties: distinct(providers.map(({ specialty }) => specialty)),
    };
  },
  SHARED,
);

export const providersIn = (all: ReadonlyMap<string, Location>): Provider[] =>
  Array.from(all.values(), ({ provider }) => provider);
