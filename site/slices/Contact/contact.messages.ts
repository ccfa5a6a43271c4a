import { defineMessages } from "hearing-site/messages";

export default defineMessages("contact", {
  en: {
    call: "Call us",
    relay: "Relay and captioned calls are welcome. Dial 711 and give the operator our number.",
    write: "Write to us",
    notPrivate: "Email is not private, so please leave out medical details.",
    form: "Use a form",
  },
  es: {
    call: "Llámenos",
    relay: "Aceptamos llamadas de retransmisión y con subtítulos. Marque 711 y dele nuestro número al operador.",
    write: "Escríbanos",
    notPrivate: "El correo electrónico no es privado, así que no incluya datos médicos.",
    form: "Use un formulario",
  },
});
