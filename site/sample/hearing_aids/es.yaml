lang: es-us
translates: hearing_aids
title: Audífonos y su costo
summary: Compare los tipos de audífonos, vea en qué se diferencian los recetados y los de venta libre, y calcule su costo.
slices:
  - slice: hero
    eyebrow: Audífonos
    heading: El mejor audífono es el que usted sí va a usar.
    intro: Los aparatos auditivos de hoy son pequeños, recargables y funcionan bien entre mucha gente. Vea en qué se diferencian y cuánto le podrían costar.
    links:
      - { to: "#comparar", text: Compare los tipos }
      - { to: "#calcular", text: Calcule su costo }
    image:
      {
        src: /images/art/hearing-aid.svg,
        alt: "Un audífono que va detrás de la oreja, con un cable fino que termina en una punta blanda",
      }
    tone: Deep
  - slice: aid_comparison
    heading: Compare los cuatro tipos principales
    intro: El tipo adecuado depende de su audición, de la forma de sus oídos y de la agilidad de sus dedos. Su proveedor le dejará tener cada uno en la mano.
    anchor: comparar
    styles:
      - name: Detrás de la oreja
        drawing: Behind the ear
        suits: Pérdida auditiva de leve a profunda
        strengths: El más potente, con los botones más grandes, y fácil de limpiar
        drawbacks: Es el que más se ve, y comparte espacio con los lentes
        power: Recargable, o con pila grande
      - name: Receptor en el canal
        drawing: Receiver in the canal
        suits: Pérdida auditiva de leve a severa
        strengths: Ligero y discreto; su propia voz suena natural
        drawbacks: Hay que cambiarle el filtro de cera a la pequeña bocina
        power: Casi siempre recargable
      - name: Dentro de la oreja
        drawing: In the ear
        suits: Pérdida auditiva de leve a severa
        strengths: De una sola pieza, hecho a su medida y fácil de poner
        drawbacks: Puede captar el viento, y al principio el oído se siente tapado
        power: Recargable, o con pila mediana
      - name: Dentro del canal
        drawing: In the canal
        suits: Pérdida auditiva de leve a moderada
        strengths: Casi no se ve, y no estorba con lentes ni sombreros
        drawbacks: Es difícil de manejar por su tamaño, y tiene menos funciones
        power: Casi siempre con pila pequeña
    estimate_heading: Calcule cuánto pagaría
    estimate_anchor: calcular
    levels:
      - name: Esencial
        description: Para la casa, la televisión y hablar con una persona
        price: 995
      - name: Cotidiano
        description: Para las tiendas, los grupos pequeños y el carro
        price: 1495
      - name: Avanzado
        description: Para restaurantes, reuniones y lugares con mucha gente
        price: 2195
    price_note: |
      **Estos precios son ficticios**, porque este sitio es de muestra. El copago suele variar según el nivel, así que use el del nivel que elija.
    next_step: { to: "/es/miembros#form", text: Pida su precio exacto }
  - slice: rich_text
    heading: ¿Con receta o de venta libre?
    body: Desde octubre de 2022, los adultos pueden comprar algunos audífonos sin hacerse un examen. A algunas personas les funcionan bien. Un examen es la forma más segura de saber si usted es una de ellas.
    table_caption: Las dos clases de audífonos, lado a lado
    table:
      - [Pregunta, Con receta, De venta libre]
      - [
          "¿Para quién son?",
          "Para cualquier edad y cualquier grado de pérdida",
          Para adultos que creen tener una pérdida de leve a moderada,
        ]
      - [
          "¿Quién los ajusta?",
          "Un proveedor con licencia, según su examen",
          "Usted, a menudo con una aplicación del teléfono",
        ]
      - [
          "¿Quién le ayuda después?",
          "Su proveedor, en persona",
          "El fabricante, casi siempre por teléfono o por internet",
        ]
      - ["¿Los paga mi plan?", "Sí, hasta el límite de su beneficio", Solo algunos planes]
    note: "Fuente de las normas de venta libre: Administración de Alimentos y Medicamentos de EE. UU."
    tone: Sand
  - slice: steps
    variation: timeline
    heading: Sus primeros 60 días
    intro: El cerebro necesita unas semanas para acostumbrarse a los sonidos que había dejado de oír.
    steps:
      - title: La adaptación
        text: Su proveedor programa los audífonos y practica con usted cómo ponérselos, cargarlos y limpiarlos.
      - title: La primera semana
        text: Empiece en casa, donde hay silencio. El agua de la llave y su propia voz le sonarán raras por un tiempo.
      - title: El primer mes
        text: Pruebe en una tienda y luego en un restaurante. Anote lo que le moleste y lleve la lista a su próxima consulta.
      - title: El día 60
        text: Quédese con ellos, cámbielos por otro modelo o devuélvalos y reciba un reembolso.
  - slice: call_to_action
    heading: Pida su precio exacto
    intro: Díganos cuál es su plan y le daremos por escrito lo que pagaría.
    links: { to: "/es/miembros#form", text: Consulte su beneficio }
