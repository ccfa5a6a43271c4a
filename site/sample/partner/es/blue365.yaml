lang: es-us
translates: partner/blue365
title: Blue365
meta_title: Ahorros en audífonos para miembros de Blue365
summary: Una oferta de muestra para miembros del programa de descuentos, con precios fijos en audífonos y 60 días de prueba.
phone: (800) 555-0162
hours: De lunes a viernes, de 8 a.m. a 8 p.m., hora del este
email: blue365@wrenfield.example
logo: { src: /images/logos/blue365.svg, alt: Logotipo de muestra }
terms: Esta página es una muestra. La oferta es ficticia, y ninguna organización llamada Blue365 la ha hecho ni la respalda. Un programa de descuentos no es un seguro.
slices:
  - slice: hero
    eyebrow: Oferta de muestra para miembros de Blue365
    heading: Oiga más de lo que más le gusta.
    intro: Obtenga precios fijos en audífonos recargables, adaptados por un proveedor de su zona. No hay que presentar reclamaciones.
    links: { to: "#form", text: Pida su precio de miembro }
    image: { src: /images/art/exam.svg, alt: "Un hombre con auriculares escucha con los ojos cerrados" }
    tone: Mist
  - slice: steps
    heading: Cómo usar la oferta
    steps:
      - title: Envíe el formulario
        text: Confirmamos su membresía y le mandamos la lista de precios.
      - title: Hágase un examen
        text: Le hacemos la cita cerca de su casa o de su trabajo.
      - title: Pague el precio de miembro
        text: Incluye la adaptación, un cargador y tres años de garantía.
  - slice: form
    heading: Pida su precio de miembro
    intro: Si su plan de salud también tiene un beneficio de audición, le decimos con cuál ahorra más.
    form: doc:form/blue365
