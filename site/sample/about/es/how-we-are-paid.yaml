lang: es-us
translates: about/how-we-are-paid
uid: como-nos-pagan
title: Cómo nos pagan
summary: Adónde va el dinero cuando usa un beneficio de audición, y por qué nadie gana con venderle de más.
image:
  {
    src: /images/art/plans.svg,
    alt: "Una tarjeta de beneficios sobre una gráfica de barras ascendente, con un pajarito en la barra más alta",
  }
position: 2
slices:
  - slice: rich_text
    heading: Adónde va el dinero
    body: Un administrador de beneficios de audición está entre su plan, su proveedor y las empresas que fabrican los audífonos. Usted debe saber qué recibe cada uno.
    table_caption: Quién cobra, y por qué
    table:
      - [Quién, Quién le paga, Por qué, "¿Gana más con un modelo más caro?"]
      - [Su proveedor, Nosotros, "El examen, la adaptación y un año de consultas", "No"]
      - [El fabricante, Nosotros, Los audífonos y su garantía, Sí]
      - [Nuestra empresa, Su plan y la parte del precio que paga usted, Administrar el beneficio, "No"]
  - slice: call_to_action
    heading: Vea cuánto pagaría
    intro: Haga el cálculo con el copago, la asignación o el descuento de su plan.
    links: { to: "/es/audifonos#calcular", text: Calcule su costo }
