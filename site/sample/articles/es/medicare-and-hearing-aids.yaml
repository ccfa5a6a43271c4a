lang: es-us
translates: articles/medicare-and-hearing-aids
uid: medicare-y-los-audifonos
title: "¿Medicare paga los audífonos?"
date: 2026-10-13
published: 2026-10-13
category: Benefits
summary: "Medicare Original no, pero la mayoría de los planes Medicare Advantage incluyen un beneficio de audición. Seis preguntas le dirán cuánto vale el suyo."
image:
  src: /images/articles/medicare-and-hearing-aids.svg
  alt: "Una lupa sobre una tarjeta del seguro deja ver una onda de sonido"
related:
  - article: doc:articles/copay-allowance-or-discount
  - article: doc:articles/over-the-counter-or-prescription
  - article: doc:articles/first-hearing-exam
body: |
  La respuesta depende del tipo de Medicare que tenga. Conviene averiguarlo antes de hacer una cita para sus audífonos, y de nuevo cada año, al revisar su cobertura.

  ## Medicare Original

  Medicare Original excluye los audífonos y la mayoría de los servicios relacionados, como señala un estudio de 2024 publicado en JAMA Health Forum. El examen que un médico ordena para investigar un problema de salud es un caso aparte, así que pregunte en el consultorio cómo se va a facturar.

  Esta falta de cobertura afecta a muchísima gente. KFF, una organización que estudia las políticas de salud, encontró que el 44 por ciento de las personas con Medicare dijeron tener dificultad para oír en 2019. Quienes recibieron atención auditiva en 2018 pagaron en promedio $914 de su bolsillo.

  ## Medicare Advantage

  Los planes Medicare Advantage los administran aseguradoras privadas, que pueden agregar sus propios beneficios. Casi todos agregan algo para la audición. Según KFF, al menos el 97 por ciento de los planes individuales ofrecían un beneficio de audición en 2025.

  Pero “beneficio de audición” puede significar muchas cosas. Un plan paga el examen y poco más. Otro cubre casi todo el costo de dos audífonos. Y el folleto puede usar las mismas palabras para los dos.

  ## Seis preguntas que debe hacer

  Busque “servicios de audición” en la Evidencia de Cobertura de su plan, o hágale estas preguntas al plan por escrito:

  1. **¿Cuánto pago por el examen y la adaptación?** Pueden aparecer aparte de los audífonos.
  2. **¿Es un copago o una asignación?** Con un copago, lo fijo es su parte. Con una asignación, lo fijo es la parte del plan.
  3. **¿Es por cada oído o por los dos?** La misma cifra puede valer la mitad.
  4. **¿Cada cuánto puedo usarlo?** Pregunte también desde cuándo se cuenta el plazo.
  5. **¿Adónde tengo que ir?** Muchos planes solo pagan si usa su red y hace la cita por medio de ella.
  6. **¿Qué incluyen los audífonos?** Pregunte por las consultas de seguimiento, el período de prueba, las reparaciones y qué pasa si los pierde.

  Cuando tenga las cifras, nuestra [calculadora de costos](/es/audifonos#calcular) hace las cuentas.

  ## Pregunte antes de comprar

  El error más caro es comprar primero los audífonos y mandar el recibo después. Si su plan exige usar su red, puede que no pague nada. Un mensaje a tiempo lo aclara todo.

  ## Dónde más buscar

  Un antiguo empleador o un sindicato puede ofrecer cobertura de audición a sus jubilados. Los veteranos pueden preguntar en el Departamento de Asuntos de los Veteranos. Medicaid cubre los audífonos para adultos en algunos estados. El Programa Estatal de Asistencia con el Seguro Médico (SHIP) puede revisar las opciones con usted sin costo.

  La audición es solo una parte de un plan de salud, así que piense en sus médicos y sus medicamentos antes de cambiar de plan solo por ella. Este artículo es de información general. Los beneficios varían según el plan, y no tenemos relación con el programa federal Medicare ni contamos con su respaldo.
