import { defineMessages } from "hearing-site/messages";

export default defineMessages("pages", {
  en: {
    title: "Hearing and Hearing Aid Benefits | {brand}",
    description:
      "Hearing benefits are under-utilized supplemental insurance benefits. We make them easy to offer, easy to understand and easy to use.",
    shareImage: "A wren singing over a field shaped like a sound wave",
    originalHome: "Go to the main home page",
    about: "About us",
    aboutSummary: "Who we are, how we work, and what you can hold us to.",
    who_we_serve: "Who we serve",
    who_we_serveSummary:
      "Good hearing care involves more people than the one in the chair. Start with the page written for you.",
  },
  es: {
    title: "Beneficios de audición y audífonos | {brand}",
    description:
      "Los beneficios de audición son beneficios suplementarios del seguro que poca gente aprovecha. Hacemos que sean fáciles de ofrecer, de entender y de usar.",
    shareImage: "Un pajarito canta sobre un campo con forma de onda de sonido",
    originalHome: "Ir a la página de inicio",
    about: "Quiénes somos",
    aboutSummary: "Quiénes somos, cómo trabajamos y qué puede exigirnos.",
    who_we_serve: "A quién servimos",
    who_we_serveSummary:
      "En la buena atención auditiva participa más gente que el paciente. Empiece por la página escrita para usted.",
  },
});
