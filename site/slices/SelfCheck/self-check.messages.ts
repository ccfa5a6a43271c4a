import { defineMessages } from "hearing-site/messages";

// The signs, the urgent result and the reminder stand in for the fields that an editor has left empty.
export default defineMessages("selfCheck", {
  en: {
    sudden: "Has your hearing dropped suddenly, over a few hours or days?",
    oneSided: "Does one ear hear much less than the other?",
    pain: "Do you have pain in an ear?",
    fluid: "Is fluid, pus or blood coming from an ear?",
    dizzy: "Have you been dizzy, or felt the room spin?",
    urgentTitle: "See a doctor today",
    urgentAdvice:
      "Some causes of these signs can be treated only if they are caught early. Call your doctor now. If no one can see you today, go to urgent care or an emergency room. Do not wait for a hearing exam.",
    reminder:
      "See a doctor today if your hearing drops suddenly or in one ear, or if you have ear pain, fluid from an ear, or dizziness.",
    urgentHeading: "When not to wait",
    nextStep: "Take the next step",
    anyUrgent: "If you answered yes in the first part",
    count: "If not, count your yes answers in the second part",
    range: "{from} to {to}",
    disclaimer:
      "This check is not a diagnosis or a hearing test. Your answers stay in your browser; we never see them.",
  },
  es: {
    sudden: "¿Ha perdido audición de repente, en pocas horas o días?",
    oneSided: "¿Oye mucho menos con un oído que con el otro?",
    pain: "¿Le duele un oído?",
    fluid: "¿Le sale líquido, pus o sangre de un oído?",
    dizzy: "¿Ha tenido mareos o ha sentido que todo le da vueltas?",
    urgentTitle: "Consulte a un médico hoy mismo",
    urgentAdvice:
      "Algunas causas de estas señales solo pueden tratarse si se detectan a tiempo. Llame a su médico ahora. Si nadie puede atenderle hoy, vaya a un centro de urgencias o a una sala de emergencias. No espere a un examen de audición.",
    reminder:
      "Consulte a un médico hoy mismo si pierde audición de repente o en un solo oído, o si tiene dolor de oído, líquido en un oído o mareos.",
    urgentHeading: "Cuándo no debe esperar",
    nextStep: "Dar el siguiente paso",
    anyUrgent: "Si respondió que sí en la primera parte",
    count: "Si no, cuente cuántas veces respondió que sí en la segunda parte",
    range: "De {from} a {to}",
    disclaimer:
      "Esta autoevaluación no es un diagnóstico ni una prueba de audición. Sus respuestas se quedan en su navegador; nosotros nunca las vemos.",
  },
});
