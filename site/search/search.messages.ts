import { defineMessages } from "hearing-site/messages";

export default defineMessages("searchPage", {
  en: {
    title: "Search",
    label: "Search this site",
    submit: "Search",
    sections: "Browse by section",
    help: "Ask a person",
    article: "Article",
    notice: "Legal notice",
  },
  es: {
    title: "Buscar",
    label: "Buscar en este sitio",
    submit: "Buscar",
    sections: "Explore por sección",
    help: "Pregúntele a una persona",
    article: "Artículo",
    notice: "Aviso legal",
  },
});
