import { defineMessages } from "hearing-site/messages";

export default defineMessages("partnerThanks", {
  en: { title: "Thank you", summary: "We have your request, and will reply soon." },
  es: { title: "Gracias", summary: "Recibimos su solicitud y le responderemos pronto." },
});
