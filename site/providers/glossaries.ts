import type { Locale } from "hearing-site";
import type { Glossary } from "./glossary.ts";

const es: Glossary = {
  // Specialties and services
  Audiologist: "Audiólogo",
  "Hearing aid specialist": "Especialista en audífonos",
  "Hearing tests": "Pruebas de audición",
  "Hearing exams": "Exámenes de audición",
  "Hearing aid fittings": "Adaptación de audífonos",
  "Hearing aid repairs": "Reparación de audífonos",
  "Tinnitus care": "Atención del tinnitus",
  "Earwax removal": "Extracción de cerumen",
  "Cochlear implants": "Implantes cocleares",
  "Balance tests": "Pruebas de equilibrio",
  "Home visits": "Visitas a domicilio",
  // Languages
  English: "Inglés",
  Spanish: "Español",
  "American Sign Language": "Lengua de señas americana (ASL)",
  Amharic: "Amhárico",
  Arabic: "Árabe",
  Armenian: "Armenio",
  Cantonese: "Cantonés",
  Chinese: "Chino",
  French: "Francés",
  German: "Alemán",
  "Haitian Creole": "Criollo haitiano",
  Italian: "Italiano",
  Japanese: "Japonés",
  Korean: "Coreano",
  Mandarin: "Mandarín",
  Polish: "Polaco",
  Portuguese: "Portugués",
  Russian: "Ruso",
  Tagalog: "Tagalo",
  Vietnamese: "Vietnamita",
  // States
  "American Samoa": "Samoa Americana",
  "District of Columbia": "Distrito de Columbia",
  Hawaii: "Hawái",
  Louisiana: "Luisiana",
  "New Hampshire": "Nuevo Hampshire",
  "New Jersey": "Nueva Jersey",
  "New Mexico": "Nuevo México",
  "New York": "Nueva York",
  "North Carolina": "Carolina del Norte",
  "North Dakota": "Dakota del Norte",
  "Northern Mariana Islands": "Islas Marianas del Norte",
  Oregon: "Oregón",
  Pennsylvania: "Pensilvania",
  "South Carolina": "Carolina del Sur",
  "South Dakota": "Dakota del Sur",
  "U.S. Virgin Islands": "Islas Vírgenes de EE. UU.",
  "West Virginia": "Virginia Occidental",
  // The words of opening hours, in lower case
  monday: "lunes",
  tuesday: "martes",
  wednesday: "miércoles",
  thursday: "jueves",
  friday: "viernes",
  saturday: "sábado",
  saturdays: "sábados",
  sunday: "domingo",
  sundays: "domingos",
  mon: "lun",
  tue: "mar",
  wed: "mié",
  thu: "jue",
  fri: "vie",
  sat: "sáb",
  sun: "dom",
  weekdays: "lunes a viernes",
  daily: "todos los días",
  to: "a",
  and: "y",
  noon: "mediodía",
  closed: "cerrado",
  by: "con",
  appointment: "cita",
};

const GLOSSARIES: Record<string, Glossary> = { en: {}, es };

/** Fails the build for a language that has none, since its directory would be published with English terms. */
export function glossaryFor({ lang }: Locale): Glossary {
  const glossary = GLOSSARIES[lang.slice(0, 2)];
  if (glossary) return glossary;
  throw new Error(`The provider directory has no glossary for "${lang}". Add one to site/providers/glossaries.ts.`);
}
