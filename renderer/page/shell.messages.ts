import { defineEngineMessages } from "../definition/messages/section.ts";
import { NOT_FOUND_MESSAGE } from "./status.ts";

export default defineEngineMessages("shell", {
  en: {
    offline: "You are offline. Check your connection.",
    online: "You are back online.",
    slow: "This is taking longer than usual. Your connection may be weak.",
    failed: "That could not be loaded. Check your connection.",
    incomplete: "Part of this page could not be loaded. Try again, or reload the page.",
    retry: "Try again",
    close: "Close",
    notFound: NOT_FOUND_MESSAGE,
    notLoaded: "This page could not be loaded",
    moved: "This page has moved",
    movedTo: "This page has moved to",
    suggestion: "Were you looking for this page?",
    sharedPreview: "Were you sent a preview of this page?",
    consentTitle: "Cookie choices",
    consentQuestion:
      "May we use Google’s cookies to measure visits and advertising? The site works the same either way.",
    consentPrivacy: "Privacy notice",
    consentAccept: "Accept",
    consentRefuse: "Refuse",
  },
  es: {
    offline: "No tiene conexión a internet. Revise su conexión.",
    online: "Ya tiene conexión de nuevo.",
    slow: "Está tardando más de lo normal. Puede que su conexión sea débil.",
    failed: "No se pudo cargar. Revise su conexión.",
    incomplete: "No se pudo cargar parte de esta página. Intente de nuevo o vuelva a cargar la página.",
    retry: "Intentar de nuevo",
    close: "Cerrar",
    notFound: "No se encontró esta página",
    notLoaded: "No se pudo cargar esta página",
    moved: "Esta página cambió de dirección",
    movedTo: "Esta página ahora está en",
    suggestion: "¿Buscaba esta página?",
    sharedPreview: "¿Le enviaron una vista previa de esta página?",
    consentTitle: "Opciones de cookies",
    consentQuestion:
      "¿Nos permite usar cookies de Google para medir las visitas y la publicidad? El sitio funciona igual en ambos casos.",
    consentPrivacy: "Aviso de privacidad",
    consentAccept: "Aceptar",
    consentRefuse: "Rechazar",
  },
});
