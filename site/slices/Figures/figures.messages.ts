import { defineMessages } from "hearing-site/messages";

export default defineMessages("figures", {
  en: {
    source: "Source: {source}",
  },
  es: {
    source: "Fuente: {source}",
  },
});
