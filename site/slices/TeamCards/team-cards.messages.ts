import { defineMessages } from "hearing-site/messages";

export default defineMessages("teamCards", {
  en: {
    read: "Read biography",
    of: "of {name}",
    close: "Close",
  },
  es: {
    read: "Leer la biografía",
    of: "de {name}",
    close: "Cerrar",
  },
});
