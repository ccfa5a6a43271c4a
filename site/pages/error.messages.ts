import { defineMessages } from "hearing-site/messages";

export default defineMessages("error", {
  en: {
    error: "Error",
    advice: "Sorry, we didn’t catch that. Check the address, or start again from the home page.",
    home: "Go to the home page",
  },
  es: {
    error: "Error",
    advice: "Disculpe, no le entendimos. Revise la dirección o vuelva a empezar desde la página de inicio.",
    home: "Ir a la página de inicio",
  },
});
