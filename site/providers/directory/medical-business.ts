import type { Location } from "../network.ts";
import { isIssuable } from "../npi.ts";
import { codeOf } from "../states.ts";

/** A location as structured data. The center of a ZIP code is left out, because a map would put its pin there. */
export function medicalBusiness({ provider, details: { npi } }: Location, url: string): Record<string, unknown> {
  const { name, street, city, state, zip, location, isApproximate, phone, email, languages, stepFree } = provider;
  return {
    "@type": "MedicalBusiness",
    name,
    url,
    telephone: phone,
    ...(email && { email }),
    address: {
      "@type": "PostalAddress",
      streetAddress: street,
      addressLocality: city,
      addressRegion: codeOf(state),
      postalCode: zip,
      addressCountry: "US",
    },
    ...(!isApproximate && { geo: { "@type": "GeoCoordinates", ...location } }),
    knowsLanguage: languages,
    ...(stepFree && {
      amenityFeature: { "@type": "LocationFeatureSpecification", name: "Step-free access", value: true },
    }),
    ...(isIssuable(npi) && { identifier: { "@type": "PropertyValue", propertyID: "NPI", value: npi } }),
  };
}
