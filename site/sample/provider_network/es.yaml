lang: es-us
translates: provider_network
title: Busque un proveedor de atención auditiva
summary: Busque por código postal audiólogos y especialistas en audífonos, y vea qué idiomas hablan y si tienen acceso sin escalones.
slices:
  - slice: hero
    eyebrow: Nuestra red de proveedores
    heading: Buena atención, cerca de casa.
    intro: Ajustar bien unos audífonos lleva varias consultas, así que la distancia importa tanto como el diploma. Nosotros revisamos las dos cosas.
    tone: Mist
  - slice: provider_finder
    heading: Busque un proveedor cerca de usted
    intro: Escriba un código postal para ver los audiólogos y especialistas en audífonos más cercanos, qué idiomas hablan y si se puede entrar sin subir escalones.
    anchor: buscar
    hint: Estos proveedores son ficticios. Pruebe con 10001 o 60601.
    no_results: Comuníquese con nosotros y le buscaremos a alguien más cerca.
    help: |
      ¿Prefiere que busquemos nosotros? [Contáctenos](doc:contact) por formulario, correo electrónico, teléfono o TTY 711. Consulte su beneficio antes de hacer una cita.
  - slice: text_with_image
    heading: Qué revisamos antes de aceptar a un proveedor
    body: |
      - Una licencia estatal vigente, confirmada con la junta que la otorga
      - Seguro de responsabilidad civil, y ninguna exclusión de los programas federales de salud
      - Equipos de prueba calibrados en el último año
      - Ajustes medidos dentro del oído, no solo programados por computadora

      Repetimos toda la revisión cada tres años, o antes si un miembro nos comunica una inquietud.
    image: { src: /images/art/map.svg, alt: "Un mapa de calles con cuatro clínicas señaladas" }
  - slice: call_to_action
    heading: ¿Tiene un consultorio de audición?
    intro: Vea cómo funcionan los referidos y los pagos, y presente su solicitud por internet.
    links: { to: "doc:providers", text: Únase a la red }
