import { defineMessages } from "hearing-site/messages";

export default defineMessages("aidComparison", {
  en: {
    caption: "Styles of hearing aid, compared",
    style: "Style",
    suits: "Often suits",
    strengths: "Strengths",
    drawbacks: "Keep in mind",
    power: "Power",
    estimateHeading: "Estimate your cost",
    nextStep: "Ask us for your exact price",
    byHand:
      "To make your own estimate, multiply your copay by the number of aids. With an allowance, subtract it from the price; if the allowance is larger, you pay nothing. With a discount, take that percentage off the price.",
  },
  es: {
    caption: "Comparación de estilos de audífonos",
    style: "Estilo",
    suits: "Suele servir para",
    strengths: "Ventajas",
    drawbacks: "Tenga en cuenta",
    power: "Energía",
    estimateHeading: "Calcule su costo",
    nextStep: "Pídanos su precio exacto",
    byHand:
      "Para hacer su propio cálculo, multiplique su copago por el número de audífonos. Si tiene una asignación, réstela del precio; si la asignación es mayor, no paga nada. Si tiene un descuento, reste ese porcentaje del precio.",
  },
});
