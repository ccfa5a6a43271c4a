lang: es-us
translates: articles/caring-for-hearing-aids
uid: cuidado-de-los-audifonos
title: "Una rutina sencilla para cuidar sus audífonos"
date: 2026-09-22
published: 2026-09-22
category: Hearing health
summary: "La cera y la humedad causan muchas fallas en los audífonos. Unos minutos antes de dormir bastan para evitarlas."
image:
  src: /images/articles/caring-for-hearing-aids.svg
  alt: "Un par de audífonos en su cargador, con un cepillo de limpieza y un paño"
related:
  - article: doc:articles/first-month-with-hearing-aids
  - article: doc:articles/over-the-counter-or-prescription
  - article: doc:articles/copay-allowance-or-discount
body: |
  Un audífono es una pequeña computadora que pasa el día en un lugar tibio, húmedo y con cera. Lo aguanta muy bien, siempre que reciba un poco de atención. Siga primero las instrucciones del fabricante, pero esta rutina sirve para casi todos los modelos.

  ## Todas las noches

  Siéntese a una mesa con buena luz y una toalla doblada, para que el audífono caiga en blando si se le resbala.

  1. Limpie cada audífono con un paño suave y seco. No use agua, alcohol ni productos de limpieza.
  2. Cepille la pieza que va en el oído y las aberturas del micrófono. Sostenga la abertura hacia abajo, para que la cera salga y no entre.
  3. Si son recargables, póngalos en el cargador y fíjese en que se encienda la luz. Si usan pilas, abra las tapas para que entre el aire.

  Guárdelos siempre en el mismo lugar, y que no sea el baño. Nunca los envuelva en un pañuelo de papel: así es como terminan en la basura.

  ## De vez en cuando

  Muchos audífonos tienen en la punta un diminuto filtro blanco para la cera. Cámbielo cuando se vea tapado o el sonido se debilite. Las puntas blandas y los tubos también se gastan, y hay que cambiarlos cuando se ponen duros o amarillos.

  Estas piezas son difíciles de manejar. Pida a su proveedor que le vea cambiarlas una vez, o que las cambie por usted. Si le cuesta por los dedos o por la vista, dígalo, porque algunos modelos son mucho más fáciles que otros.

  ## Quíteselos antes

  Quítese los audífonos antes de bañarse o nadar, y antes de usar secador o fijador para el cabello. Quíteselos también para una resonancia magnética. Si uno se moja, apáguelo, séquelo con un paño y déjelo al aire o en un estuche de secado. No use el horno ni el microondas.

  ## Si algo no anda bien

  - **No suena:** cárguelo o cambie la pila, y luego revise el filtro de cera.
  - **Suena débil o apagado:** cepille los micrófonos y vea si hay una gota de humedad en el tubo.
  - **Silba:** sáquelo y vuelva a colocarlo. Si sigue silbando, pida que le revisen el oído por si tiene cera.
  - **El sonido va y viene:** déjelo secar toda la noche, y avise a su proveedor si no se arregla.

  No meta alfileres en ninguna abertura ni use pegamento.

  ## Cuidado con las pilas

  **Las pilas de botón pueden causar lesiones graves si se tragan.** Mantenga las nuevas y las usadas fuera del alcance de niños y mascotas, y muy lejos de su pastillero. Si cree que alguien se tragó una, busque atención de emergencia de inmediato. A los perros les gusta morder los audífonos, así que use un estuche con tapa.

  ## Conozca su garantía

  Anote los números de serie y el día en que vence la garantía, y lleve los audífonos a revisar poco antes. Las reparaciones, los suministros y el reemplazo de un audífono perdido varían de un plan a otro. [Contáctenos](doc:contact) si no sabe qué incluye el suyo.
