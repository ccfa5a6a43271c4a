lang: es-us
translates: partner/pcbg
title: PCBG
meta_title: Beneficios de audición para grupos de PCBG
summary: Una oferta de muestra para empleados y sus familias, con una asignación para comprar audífonos.
phone: (800) 555-0163
hours: De lunes a viernes, de 8 a.m. a 8 p.m., hora del este
email: pcbg@wrenfield.example
logo: { src: /images/logos/pcbg.svg, alt: Logotipo de muestra }
layout: Partner's first
terms: Esta página es una muestra. La oferta es ficticia, y ninguna organización llamada PCBG la ha hecho ni la respalda. Un programa de descuentos no es un seguro.
slices:
  - slice: hero
    eyebrow: Oferta de muestra para grupos de PCBG
    heading: Sus beneficios ahora incluyen la audición.
    intro: Usted y su familia pueden hacerse un examen de audición cerca de casa y recibir ayuda con el costo de los audífonos.
    links: { to: "#form", text: Empiece aquí }
    image: { src: /images/art/family.svg, alt: "Una mujer con un audífono se inclina hacia su hija" }
    tone: Deep
  - slice: rich_text
    heading: Su beneficio de un vistazo
    table_caption: Qué paga el plan de muestra
    table:
      - [Servicio, Qué recibe, Con qué frecuencia]
      - [Examen de audición, Cubierto por completo, Cada año]
      - [Audífonos, $500 por cada oído, Cada tres años]
      - [Ajustes, Cubiertos por completo, Durante el primer año]
  - slice: form
    heading: Empiece aquí
    intro: Nunca le decimos a su empleador quién usa este beneficio.
    form: doc:form/pcbg
