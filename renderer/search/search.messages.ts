import { defineEngineMessages } from "../definition/messages/section.ts";

export default defineEngineMessages("search", {
  en: {
    searching: "Searching…",
    found: { one: "{count} result for “{query}”.", other: "{count} results for “{query}”." },
    nearest: {
      one: "No page has all of “{query}”. This one is nearest.",
      other: "No page has all of “{query}”. These {count} are nearest.",
    },
    none: "No results for “{query}”. Try other words, or the sections below.",
    corrected: "No exact match for “{query}”.",
    noWords: "Type a word or two to search for.",
    tooLong: "That is too long to search for. Use {most} words or fewer.",
    noIndex: "Search is not available at the moment. Try the sections below.",
    failed: "We could not finish the search. Check your internet connection, and try again.",
    noScript: "Search needs JavaScript, which is turned off in your browser. The site’s sections are listed below.",
    page: "Page",
    more: "Show more results",
    retry: "Try again",
    inPreview: "In a preview, search finds pages by their published text. It does not know of drafts.",
    inDevelopment: "In development, search uses the index of the last build. Run “site build” to bring it up to date.",
  },
  es: {
    searching: "Buscando…",
    found: { one: "{count} resultado para “{query}”.", other: "{count} resultados para “{query}”." },
    nearest: {
      one: "Ninguna página tiene todas las palabras de “{query}”. Esta es la que más se acerca.",
      other: "Ninguna página tiene todas las palabras de “{query}”. Estas {count} son las que más se acercan.",
    },
    none: "No hay resultados para “{query}”. Pruebe con otras palabras o vea las secciones de abajo.",
    corrected: "No hay coincidencia exacta para “{query}”.",
    noWords: "Escriba una o dos palabras para buscar.",
    tooLong: "La búsqueda es demasiado larga. Use {most} palabras o menos.",
    noIndex: "La búsqueda no está disponible en este momento. Vea las secciones de abajo.",
    failed: "No pudimos terminar la búsqueda. Revise su conexión a internet e inténtelo de nuevo.",
    noScript:
      "La búsqueda necesita JavaScript, que está desactivado en su navegador. Abajo están las secciones del sitio.",
    page: "Página",
    more: "Ver más resultados",
    retry: "Intentar de nuevo",
    inPreview: "En una vista previa, se busca en el texto publicado de las páginas, no en los borradores.",
    inDevelopment:
      "En desarrollo, la búsqueda usa el índice de la última compilación. Ejecute “site build” para actualizarlo.",
  },
});
