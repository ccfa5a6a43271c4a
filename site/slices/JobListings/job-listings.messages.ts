import { defineMessages } from "hearing-site/messages";

export default defineMessages("jobListings", {
  en: {
    remote: "Remote",
    "Full time": "Full time",
    "Part time": "Part time",
    Contract: "Contract",
    posted: "Posted {day:date}",
    none: "We have no open positions at the moment.",
  },
  es: {
    remote: "A distancia",
    "Full time": "Tiempo completo",
    "Part time": "Medio tiempo",
    Contract: "Por contrato",
    posted: "Publicado el {day:date}",
    none: "Por el momento no tenemos puestos vacantes.",
  },
});
