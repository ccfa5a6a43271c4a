lang: es-us
translates: partner/amac
title: AMAC
meta_title: Atención auditiva para miembros de AMAC
summary: Una oferta de muestra para miembros de la asociación, con un examen de audición sin costo y precios especiales en audífonos.
phone: (800) 555-0161
hours: De lunes a viernes, de 8 a.m. a 8 p.m., hora del este
email: amac@wrenfield.example
logo: { src: /images/logos/amac.svg, alt: Logotipo de muestra }
terms: Esta página es una muestra. La oferta es ficticia, y ninguna organización llamada AMAC la ha hecho ni la respalda. Un programa de descuentos no es un seguro.
slices:
  - slice: hero
    eyebrow: Oferta de muestra para miembros de AMAC
    heading: Disfrute su jubilación sin perderse una palabra.
    intro: Su membresía incluye un examen de audición al año sin costo, y precios especiales en audífonos para usted y su cónyuge.
    links: { to: "#form", text: Solicite su examen }
    image:
      {
        src: /images/art/conversation.svg,
        alt: "Una señora mayor con un audífono se ríe con una mujer más joven; entre ellas hay una onda de sonido",
      }
  - slice: features
    heading: Incluido con su membresía
    features:
      - icon: ear
        title: Un examen cada año
        text: Con un proveedor con licencia cerca de usted, y sin obligación de comprar.
      - icon: tag
        title: Audífonos desde $995 cada uno
        text: El precio incluye la adaptación y un año de consultas.
      - icon: calendar
        title: 60 días para decidir
        text: Úselos en todas partes y devuélvalos si no le ayudan.
  - slice: form
    heading: Solicite su examen
    intro: Un asesor le responde en un día hábil para buscar una hora que le convenga.
    form: doc:form/amac
