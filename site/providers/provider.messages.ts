import { defineMessages } from "hearing-site/messages";

export default defineMessages("provider", {
  en: {
    email: "Email",
    directions: "Directions",
    to: "to {name}",
    hours: "Hours",
    hoursUnknown: "Ask when you book",
    languages: "Languages",
    access: "Access",
    stepFree: "Step-free",
    mayHaveSteps: "May have steps; ask first",
    newPatients: "New patients",
    accepting: "Accepting new patients",
    notAccepting: "Not accepting new patients",
    acceptingUnknown: "Call to ask",
  },
  es: {
    email: "Correo electrónico",
    directions: "Cómo llegar",
    to: "a {name}",
    hours: "Horario",
    hoursUnknown: "Pregunte al pedir su cita",
    languages: "Idiomas",
    access: "Acceso",
    stepFree: "Sin escalones",
    mayHaveSteps: "Puede haber escalones; pregunte antes",
    newPatients: "Pacientes nuevos",
    accepting: "Acepta pacientes nuevos",
    notAccepting: "No acepta pacientes nuevos",
    acceptingUnknown: "Llame para preguntar",
  },
});
