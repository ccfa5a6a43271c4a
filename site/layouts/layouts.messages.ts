import { defineMessages } from "hearing-site/messages";

export default defineMessages("layouts", {
  en: {
    skip: "Skip to main content",
    emailUs: "Email us",
    mainMenu: "Main",
    openMenu: "Menu",
    closeMenu: "Close",
    home: "Home",
    breadcrumbs: "Breadcrumb",
    talkToUs: "Talk to a person",
    legal: "Legal",
    providedBy: "Hearing care by {logo}",
    thisLanguage: "English",
    homeInThisLanguage: "Home page in English",
  },
  es: {
    skip: "Ir al contenido principal",
    emailUs: "Escríbanos",
    mainMenu: "Principal",
    openMenu: "Menú",
    closeMenu: "Cerrar",
    home: "Inicio",
    breadcrumbs: "Ruta de navegación",
    talkToUs: "Hable con una persona",
    legal: "Avisos legales",
    providedBy: "Atención auditiva de {logo}",
    thisLanguage: "Español",
    homeInThisLanguage: "Inicio en español",
  },
});
