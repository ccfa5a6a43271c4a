lang: es-us
translates: about/clinical-standards
uid: normas-clinicas
title: Normas clínicas
summary: Lo que debe ocurrir en cada examen y en cada adaptación de audífonos de nuestra red.
image:
  {
    src: /images/art/audiologist.svg,
    alt: "Una audióloga con bata blanca junto a la gráfica de una prueba de audición",
  }
position: 3
slices:
  - slice: steps
    variation: timeline
    heading: Cómo es una buena atención
    intro: Lleve esta lista a su cita. Todos los proveedores de nuestra red se han comprometido a cumplirla.
    steps:
      - title: Primero, las causas médicas
        text: Si hay dolor, secreción, mareos o una pérdida repentina o de un solo oído, se le envía a un médico antes de hablar de audífonos.
      - title: El examen incluye palabras
        text: Los tonos muestran lo que usted detecta. Las palabras muestran lo que entiende. Recibe una copia de los dos resultados.
      - title: Usted puede elegir
        text: Su proveedor le explica por lo menos dos opciones, entre ellas la más económica que le serviría.
      - title: El ajuste se mide
        text: Un micrófono muy fino dentro del canal del oído confirma que los audífonos dan la cantidad justa de sonido.
      - title: Hay seguimiento
        text: Tiene una consulta en el primer mes, cuando todavía está a tiempo de cambiar de opinión.
    links: { to: "doc:provider_network", text: Busque un proveedor }
