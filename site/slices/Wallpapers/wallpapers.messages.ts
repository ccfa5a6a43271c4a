import { defineMessages } from "hearing-site/messages";

export default defineMessages("wallpapers", {
  en: {
    download: "Download {name}:",
    kilobytes: "{size} kB",
    megabytes: "{size} MB",
  },
  es: {
    download: "Descargar {name}:",
    kilobytes: "{size} kB",
    megabytes: "{size} MB",
  },
});
