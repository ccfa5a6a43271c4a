lang: es-us
translates: thank_you/request
uid: solicitud
title: Gracias
summary: Recibimos su solicitud y le responderemos pronto.
slices:
  - slice: hero
    heading: Gracias por su solicitud.
    intro: No tiene que hacer nada más. Le responderemos con los datos que nos dio.
    links: { to: "doc:home", text: Volver al inicio }
    image: { src: /images/art/thanks.svg, alt: "Un pajarito canta posado en un sobre cerrado" }
  - slice: steps
    heading: Qué sigue
    steps:
      - title: Una persona la lee
        text: Su solicitud va directamente al equipo que puede atenderla.
      - title: Le respondemos
        text: Tendrá respuesta en un día hábil.
      - title: Usted decide
        text: No se reserva ni se cobra nada hasta que usted lo diga.
