lang: es-us
translates: articles/first-hearing-exam
uid: como-es-un-examen-de-audicion
title: "Cómo es un examen de audición"
date: 2026-03-01
published: 2026-03-01
category: Hearing health
summary: "El examen de audición no duele, y nadie lo reprueba. Así es la consulta, desde la sala de espera hasta los resultados."
image:
  src: /images/articles/first-hearing-exam.svg
  alt: "Una persona de cabello gris y lentes escucha tonos con unos auriculares"
related:
  - article: doc:articles/sudden-hearing-loss
  - article: doc:articles/first-month-with-hearing-aids
  - article: doc:articles/medicare-and-hearing-aids
body: |
  Mucha gente deja el examen de audición para después porque no sabe en qué consiste. Consiste en una conversación, una revisión de los oídos y un rato de escuchar en un cuarto silencioso. No hay agujas, y no tiene que comprar nada al terminar.

  ## Antes de ir

  Primero [consulte su beneficio](doc:members), para saber cuánto le costará la consulta. Al hacer la cita, diga si necesita un intérprete, instrucciones por escrito o una entrada sin escalones. Luego prepare lo siguiente:

  - Su tarjeta del seguro y una lista de sus medicamentos.
  - Cualquier prueba de audición anterior, por vieja que sea.
  - Una nota con los lugares donde más le cuesta oír.
  - **Alguien cuya voz conozca bien.** Un acompañante recuerda lo que a usted se le escapa, y puede haber notado cosas que usted no.

  ## Primero, una conversación

  El proveedor le preguntará cuándo notó el cambio, si oye mejor con un oído que con el otro y si tiene zumbidos o mareos. También le preguntará por trabajos ruidosos, el servicio militar y la pérdida auditiva en su familia.

  Dé ejemplos concretos. “No le entiendo a mi nieta en el carro” ayuda más que “la gente habla entre dientes”. Así el proveedor sabe qué sería un buen resultado para usted.

  ## Después, una revisión de los oídos

  Con un pequeño instrumento con luz, el proveedor revisa el canal y el tímpano de cada oído. A veces el problema es la cera, y basta con quitarla. Quizá también le hagan una prueba en la que una punta blanda cambia por un momento la presión del aire en el oído. Se siente como subir en un elevador.

  ## Luego, a escuchar

  Usted se sienta en una cabina silenciosa, con auriculares, y presiona un botón cada vez que oye un tono. Los tonos se van haciendo más suaves hasta que ya no los oye. Así funciona la prueba, y le pasa a todo el mundo. Presione el botón aunque solo le parezca haber oído algo.

  Después, una pequeña pieza colocada detrás de la oreja envía tonos a través del hueso. Al comparar los dos resultados se sabe qué parte del oído está afectada. Por último, usted repite unas palabras, lo que muestra no solo cuánto oye, sino con qué claridad.

  Si le incomodan los espacios pequeños, dígalo. Puede descansar cuando quiera.

  ## Sus resultados

  Por lo general verá los resultados en el momento, en una gráfica llamada [audiograma](doc:articles/reading-your-audiogram). El proveedor puede recomendarle audífonos, una visita al médico o simplemente otra prueba más adelante. Vale la pena hacer tres preguntas:

  1. ¿Qué tipo de pérdida auditiva tengo, si es que tengo alguna?
  2. ¿Hay algo que deba revisar un médico?
  3. ¿Qué pasaría si espero?

  Pida una copia de la gráfica y tómese su tiempo para decidir. Cuando quiera hacer la cita, puede [buscar un proveedor cerca de usted](doc:provider_network).
