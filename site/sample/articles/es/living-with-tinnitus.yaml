lang: es-us
translates: articles/living-with-tinnitus
uid: vivir-con-tinnitus
title: "Vivir con tinnitus"
date: 2026-08-11
published: 2026-08-11
category: Hearing health
summary: "El zumbido en los oídos rara vez tiene cura, pero puede volverse mucho más fácil de ignorar. Qué ayuda y cuándo ir al médico."
image:
  src: /images/articles/living-with-tinnitus.svg
  alt: "Bajo una luna creciente, una onda de sonido irregular se convierte en una línea tranquila"
related:
  - article: doc:articles/sudden-hearing-loss
  - article: doc:articles/first-hearing-exam
  - article: doc:articles/first-month-with-hearing-aids
body: |
  El tinnitus, también llamado acúfeno, es un sonido que usted oye sin que nada a su alrededor lo produzca. La gente lo describe como un timbre, un silbido, un zumbido o un campo lleno de grillos. Es real, es común y suele venir con algo de pérdida auditiva. Una explicación es que, cuando el oído envía menos, el cerebro sube su propio volumen.

  Si le han dicho que no hay nada que hacer, le contaron solo la mitad. Puede que el sonido se quede. Lo que sí puede cambiar mucho es cuánto le molesta.

  ## Cuándo ir al médico

  Si el tinnitus es nuevo, coménteselo a su médico, que puede ver si hay cera y revisar sus medicamentos. No deje de tomar ningún medicamento por su cuenta. Pida una cita pronto si el sonido:

  - Está en un solo oído.
  - Late al ritmo de su pulso.
  - Viene con mareos o dolor de oído.

  **Busque atención ese mismo día** si aparece tras un golpe en la cabeza o junto con una [pérdida repentina de audición](doc:articles/sudden-hearing-loss).

  ## Hágase un examen de audición

  Puede tener pérdida auditiva sin saberlo, porque es natural culpar al zumbido de las palabras que se le escapan. Si la tiene, los audífonos pueden ayudar con las dos cosas. Le devuelven los pequeños sonidos del ambiente, y así el tinnitus se nota menos. Algunos también pueden emitir un sonido suave y constante.

  ## Deles otra cosa a sus oídos

  Una vela deslumbra en un cuarto oscuro y casi no se ve al mediodía. Con el tinnitus pasa lo mismo, y por eso parece más fuerte a la hora de dormir.

  Pruebe con un ventilador, la radio bajita o una grabación de lluvia. Póngalo un poco más bajo que el tinnitus. Se trata de darle a su atención otro lugar donde descansar; no hace falta tapar nada.

  ## Atienda la preocupación

  Cuanto más nos alarma un sonido, más pendiente de él está el cerebro. La terapia puede romper ese círculo. La terapia cognitivo-conductual, que es breve y práctica, enseña a responder al sonido de modo que ocupe menos espacio en su día. Que se la recomienden no quiere decir que alguien crea que se lo está imaginando.

  También ayudan dormir a horas regulares, caminar a diario y la buena compañía. Si el tinnitus le hace perder la esperanza, dígaselo hoy mismo a su médico o a alguien de confianza.

  ## Desconfíe de las curas

  Las pastillas y gotas que prometen silencio son fáciles de encontrar y tienen pocas pruebas a su favor. Pregunte a su médico o farmacéutico antes de gastar en ellas, porque los suplementos pueden interferir con otros medicamentos.

  Use protección para los oídos al cortar el césped, al usar herramientas eléctricas y en los conciertos. No use tapones en lugares normales, donde el silencio puede hacer que el tinnitus se note más.

  Cuando [haga una cita con un proveedor](doc:provider_network), diga que es por tinnitus y pregunte si lo trata con frecuencia.
