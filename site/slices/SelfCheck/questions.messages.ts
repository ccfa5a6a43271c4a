import { defineMessages } from "hearing-site/messages";

export default defineMessages("selfCheckQuestions", {
  en: {
    urgentPart: "First, is any of this true now?",
    dailyPart: "Next, your everyday hearing",
    yes: "Yes",
    no: "No",
    skipped: "Choose yes or no.",
    finish: "See my result",
    score: "You answered yes to {count} of {total}.",
    urgentScore: { one: "You answered yes to an urgent sign.", other: "You answered yes to {count} urgent signs." },
    tellAtExam: "Worth mentioning at an exam",
    tellDoctor: "Tell the doctor that you answered yes to",
    clear: "Clear my answers",
  },
  es: {
    urgentPart: "Primero, ¿le pasa algo de esto ahora?",
    dailyPart: "Ahora, su audición en el día a día",
    yes: "Sí",
    no: "No",
    skipped: "Elija sí o no.",
    finish: "Ver mi resultado",
    score: "Respondió que sí a {count} de {total}.",
    urgentScore: {
      one: "Respondió que sí a una señal urgente.",
      other: "Respondió que sí a {count} señales urgentes.",
    },
    tellAtExam: "Conviene mencionarlo en un examen",
    tellDoctor: "Dígale al médico que respondió que sí a esto",
    clear: "Borrar mis respuestas",
  },
});
