lang: es-us
translates: news
title: Noticias y consejos
summary: Respuestas claras sobre la audición, los audífonos y cómo pagarlos, y nuestras novedades.
slices:
  - slice: call_to_action
    heading: Averigüe qué cubre su plan
    intro: Preguntar toma dos minutos y no le compromete a nada.
    links: { to: "/es/miembros#form", text: Consulte su beneficio }
