lang: es-us
translates: articles/over-the-counter-or-prescription
uid: audifonos-de-venta-libre-o-con-receta
title: "¿Audífonos de venta libre o con receta?"
date: 2026-05-12
published: 2026-05-12
category: Benefits
summary: "Algunos audífonos ya se pueden comprar en la tienda. Vea a quién le sirven y qué revisar antes de pagar."
image:
  src: /images/articles/over-the-counter-or-prescription.svg
  alt: "Un audífono al pie de un poste con dos letreros en direcciones opuestas, cada uno con una onda de sonido distinta"
related:
  - article: doc:articles/copay-allowance-or-discount
  - article: doc:articles/first-hearing-exam
  - article: doc:articles/sudden-hearing-loss
body: |
  Desde el 17 de octubre de 2022, en Estados Unidos se venden audífonos sin examen y sin receta. La Administración de Alimentos y Medicamentos los destina a los adultos que creen tener una pérdida auditiva de leve a moderada.

  Para algunas personas son una buena forma de empezar, y más barata. Para otras, terminan en un cajón. La diferencia depende tanto de la ayuda que usted quiera como del aparato.

  ## En qué se diferencian

  Con un **audífono de venta libre**, la adaptación la hace usted. Elige el modelo y las puntas, y ajusta el sonido, a menudo con un teléfono inteligente. La ayuda, si la hay, suele ser por teléfono o por internet.

  Con un **audífono recetado**, un profesional con licencia le examina la audición, programa el aparato a su medida y lo ajusta a lo largo de varias consultas. Los hay para cualquier grado de pérdida. Parte del precio paga el tiempo de esa persona.

  Quizá vea también “amplificadores personales de sonido”. No son audífonos y no están hechos para tratar la pérdida auditiva.

  ## Los de venta libre le pueden servir si

  - Oye bien en lugares tranquilos y le cuesta sobre todo en grupo.
  - Oye más o menos igual con los dos oídos.
  - Se maneja bien con un teléfono inteligente y con piezas pequeñas.
  - No le molesta ir probando hasta acertar.

  ## Le convienen más los recetados si

  - No entiende lo que le dicen ni en un cuarto silencioso, o no oye sonidos fuertes.
  - Tiene un tinnitus molesto.
  - La vista, la memoria o los dedos le dificultan manejar aparatos pequeños.
  - Quiere tener una persona a quien acudir.

  Vea a un médico antes de comprar cualquiera de los dos si tiene dolor de oído, secreción, mareos o un oído claramente peor que el otro. Un [cambio repentino en la audición](doc:articles/sudden-hearing-loss) necesita atención ese mismo día.

  ## Hágase el examen de todos modos

  Es difícil juzgar la propia audición, porque uno no nota lo que no oye. El examen le dice si su pérdida está dentro del rango para el que se hicieron estos audífonos, y puede descubrir una causa que tenga tratamiento. No le obliga a comprarle a quien se lo hace.

  ## Antes de pagar

  1. **Pregunte a su plan.** Algunos beneficios cubren los audífonos de venta libre y otros no. Con un beneficio, un par recetado puede costarle menos de lo que cree.
  2. **Lea la política de devoluciones.** Hacen falta semanas, no días, para saber si un audífono ayuda.
  3. **Pruebe la línea de ayuda.** Vea si puede comunicarse por escrito con una persona.
  4. **Pregunte por las reparaciones.** Averigüe quién las hace y por cuánto tiempo.

  Si prueba un par y le decepciona, no piense que los audífonos no son para usted. Tal vez solo estaban mal colocados o mal ajustados. Puede [comparar los tipos](doc:hearing_aids), o llevarlos a un proveedor y preguntar.
