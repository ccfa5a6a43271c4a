lang: es-us
translates: articles/reach-us-without-a-phone-call
uid: todo-sin-llamar-por-telefono
title: "Ahora puede hacerlo todo sin llamar por teléfono"
date: 2026-10-27
published: 2026-10-27
category: Company news
summary: "Noticia de muestra de una empresa ficticia: cada paso, desde consultar un beneficio hasta hacer una cita, se puede dar por escrito."
image:
  src: /images/articles/reach-us-without-a-phone-call.svg
  alt: "Un sobre y dos globos de diálogo, uno con una onda de sonido y otro con renglones de texto"
related:
  - article: doc:articles/talking-with-someone-who-has-hearing-loss
  - article: doc:articles/medicare-and-hearing-aids
  - article: doc:articles/first-hearing-exam
body: |
  **Este es un anuncio de muestra. Wrenfield Hearing es una empresa ficticia, y los hechos que se describen son inventados.**

  No tiene mucho sentido pedirle a una persona con pérdida auditiva que llame por teléfono. Una llamada esconde la cara de quien habla, le quita los agudos a su voz y encima le pide a uno que capte una serie de números. Aun así, durante mucho tiempo algunos de nuestros propios servicios empezaban de esa manera.

  Desde hoy, ya no. Todo lo que puede hacer llamándonos lo puede hacer también por escrito.

  ## Qué cambió

  Ahora puede usar un formulario, un correo electrónico o una carta para:

  - Averiguar qué cubre su plan.
  - Pedirnos que hagamos o cambiemos una cita.
  - Recibir ayuda con una reparación o un audífono perdido.
  - Preguntar por una factura o presentar una queja.

  Las solicitudes escritas entran en la misma fila que las llamadas, y las atienden las mismas personas. No pierde su turno por escribir.

  ## Usted elige cómo le respondemos

  Díganos cómo prefiere que nos comuniquemos y así lo haremos. Si nos escribe, no le contestaremos con un mensaje de voz pidiéndole que nos llame.

  Con su permiso, también le comunicamos su preferencia al consultorio, para que los recordatorios le lleguen de una forma que le sirva. Puede cambiar de opinión cuando quiera.

  ## Si prefiere el teléfono

  No le quitamos nada. El número y el horario son los mismos, y sigue contestando una persona. Pídanos que hablemos más despacio, que deletreemos un nombre o que digamos algo de otra manera todas las veces que haga falta. Después de cualquier llamada podemos enviarle un resumen escrito con las fechas y las cantidades.

  Aceptamos con gusto las llamadas por retransmisión. Marque el 711 desde un teléfono de texto, y un operador nos leerá lo que usted escriba y le escribirá nuestras respuestas. El servicio es gratis y funciona en todo el país. También aceptamos llamadas con subtítulos y por retransmisión de video, y no le vamos a apurar.

  ## Si alguien le ayuda

  Un familiar o amigo puede escribirnos en su nombre. Antes de hablar con esa persona de su beneficio o de su atención, le pediremos permiso a usted. Y seguiremos dirigiéndonos a usted también. Se trata de su audición.

  ## Dos advertencias

  El correo electrónico común no es del todo privado, así que no incluya datos médicos y nunca envíe su número de Seguro Social ni el de una cuenta bancaria. Si necesitamos algo más, le diremos qué es y cómo enviarlo.

  Y por favor, no nos escriba en una emergencia. Una [pérdida repentina de audición](doc:articles/sudden-hearing-loss) necesita un médico ese mismo día.

  Para todo lo demás, nuestra [página de contacto](doc:contact) indica todas las formas de comunicarse. Si encuentra un paso que todavía le obligue a llamar, avísenos y lo arreglaremos.
