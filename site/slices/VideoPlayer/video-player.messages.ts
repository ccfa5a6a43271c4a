import { defineMessages } from "hearing-site/messages";

export default defineMessages("videoPlayer", {
  en: {
    load: "Load video",
    privacy: "{host} will know that you visited this page.",
    frame: "Video: {title}",
    captions: "Captions",
    transcript: "Read the transcript",
  },
  es: {
    load: "Cargar el video",
    privacy: "{host} sabrá que usted visitó esta página.",
    frame: "Video: {title}",
    captions: "Subtítulos",
    transcript: "Leer la transcripción",
  },
});
