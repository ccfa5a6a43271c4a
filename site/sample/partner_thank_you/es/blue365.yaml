lang: es-us
translates: partner_thank_you/blue365
title: Gracias
summary: Recibimos su solicitud y le responderemos pronto.
slices:
  - slice: hero
    heading: Gracias por su solicitud.
    intro: Un asesor de nuestro equipo de Blue365 le responderá en un día hábil, con los datos que nos dio.
    links: { to: "doc:articles/first-hearing-exam", text: Lea cómo es el examen }
    image: { src: /images/art/thanks.svg, alt: "Un pajarito canta posado en un sobre cerrado" }
  - slice: steps
    heading: Qué sigue
    steps:
      - title: Confirmamos su oferta
        text: Un asesor verifica su membresía y lo que incluye.
      - title: Nos comunicamos con usted
        text: En un día hábil le enviamos una lista de proveedores cercanos.
      - title: Usted elige la hora
        text: No se reserva ni se cobra nada hasta que usted lo diga.
