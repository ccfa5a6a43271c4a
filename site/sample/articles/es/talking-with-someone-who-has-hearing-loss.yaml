lang: es-us
translates: articles/talking-with-someone-who-has-hearing-loss
uid: hablar-con-alguien-con-perdida-auditiva
title: "Cómo hablar con alguien que tiene pérdida auditiva"
date: 2026-11-17
published: 2026-11-17
category: Hearing health
summary: "Pequeños hábitos para que su padre, su pareja o un amigo sigan en la conversación, en la cocina y en las cenas familiares."
image:
  src: /images/articles/talking-with-someone-who-has-hearing-loss.svg
  alt: "Dos personas frente a frente bajo una lámpara, con una onda de sonido entre ellas"
related:
  - article: doc:articles/first-hearing-exam
  - article: doc:articles/first-month-with-hearing-aids
  - article: doc:articles/reach-us-without-a-phone-call
body: |
  Una conversación es cosa de dos, y la persona con pérdida auditiva ya se está esforzando mucho. Los demás podemos hacer bastante por nuestra parte. Si es usted quien no oye bien, puede pasarle esta página a su familia.

  No le pasa solo a usted. Cerca del 15 por ciento de los adultos de Estados Unidos dicen tener alguna dificultad para oír, según el Instituto Nacional de la Sordera y Otros Trastornos de la Comunicación.

  ## Empiece por su nombre

  Llame a la persona por su nombre y espere a que le mire. Si no, las primeras palabras se pierden antes de que sepa que le está hablando, y esas palabras suelen indicar el tema. Cuando cambie de tema, avísele: “Ahora, lo del jueves”.

  ## Deje que le vea la cara

  Casi todos leemos un poco los labios sin darnos cuenta. Entre en el mismo cuarto, póngase de cara a la luz y no se tape la boca con las manos ni con la taza de café. Con una ventana a su espalda, su cara queda en sombra.

  ## Hable claro, no fuerte

  Gritar deforma las palabras y parece enojo. Use su voz de siempre, hable un poco más despacio y haga pausas entre las frases.

  Si no le entiende a la segunda, use otras palabras. “Salimos a las seis” puede ser difícil de captar, y “Nos vamos cuando termine el noticiero” sí llega. Escriba los nombres, las horas y las dosis.

  ## Nunca diga “olvídalo”

  Se dice con buena intención, porque el comentario no era importante. Pero casi todo lo que se habla en familia son comentarios así, y la otra persona entiende que no valía la pena repetírselo. Dígalo otra vez, o prometa contárselo en un momento, y cúmplalo.

  ## Prepare la mesa para escuchar

  Pocas cosas son tan difíciles de seguir como una cena de fiesta. Algunos detalles lo hacen más fácil:

  - Apague la música y la televisión.
  - Deje las luces encendidas y ponga un centro de mesa bajo.
  - Deje que la persona elija su asiento primero.
  - Procuren hablar de uno en uno.
  - Dejen los platos para después.
  - Reserve un cuarto tranquilo para conversar de dos en dos.

  Si ve que alguien se va quedando fuera, no conteste en su lugar. Póngale al tanto: “Estamos hablando del nuevo trabajo de Daniela”.

  ## Cómo proponer un examen

  Elija un momento tranquilo y a solas, y que no sea justo después de un malentendido. Hable de lo que usted extraña, no de lo que la otra persona entiende mal. “Extraño nuestras llamadas” se recibe mejor que “Nunca me escuchas”.

  Ofrézcase a acompañarle, o a hacerse el examen el mismo día. Nuestra [autoevaluación de audición](doc:hearing_health) es una forma privada de empezar, porque las respuestas nunca salen del navegador. Después, deje que decida. A menudo hace falta más de una conversación, y si la primera es cariñosa, habrá una segunda.
