lang: es-us
translates: home
title: Inicio
slices:
  - slice: hero
    heading: Vuelva a la conversación.
    intro: Es posible que su plan de salud ya le ayude a pagar un examen de audición y audífonos. Le decimos qué cubre, le buscamos atención cerca de casa y le acompañamos hasta que todo suene bien.
    links:
      - { to: "/es/miembros#form", text: Consulte su beneficio }
      - { to: "doc:provider_network", text: Busque un proveedor }
    image:
      {
        src: /images/art/conversation.svg,
        alt: "Una señora mayor con un audífono se ríe con una mujer más joven; entre ellas hay una onda de sonido",
      }
  - slice: steps
    heading: Tres pasos para oír mejor
    steps:
      - title: Consulte su beneficio
        text: Díganos el nombre de su plan. Le explicamos por escrito cuánto paga el plan y cuánto pagaría usted.
      - title: Hágase un examen de audición
        text: Le hacemos una cita con un proveedor con licencia cerca de usted. Dura más o menos una hora y no duele.
      - title: Pruébelos en casa
        text: Si los audífonos le pueden ayudar, úselos durante 60 días. Quédese con ellos solo si la vida suena mejor.
  - slice: signposts
    heading: ¿En qué podemos ayudarle?
    signposts:
      - link: { to: "doc:members", text: Soy miembro }
        text: Vea qué incluye su beneficio y cómo usarlo.
        image:
          {
            src: /images/art/member.svg,
            alt: "Un hombre sonriente con un audífono, junto a una tarjeta de beneficios con una marca de aprobación",
          }
      - link: { to: "doc:who_we_serve/caregivers", text: Cuido a un familiar }
        text: Sepa cómo hablar del tema y cómo ayudar.
        image: { src: /images/art/family.svg, alt: "Una mujer con un audífono se inclina hacia su hija" }
      - link: { to: "doc:hearing_benefit_plans", text: Dirijo un plan de salud }
        text: Ofrezca un beneficio de audición que sus miembros entiendan.
        image:
          {
            src: /images/art/plans.svg,
            alt: "Una tarjeta de beneficios sobre una gráfica de barras ascendente, con un pajarito en la barra más alta",
          }
      - link: { to: "doc:providers", text: Soy proveedor de atención auditiva }
        text: Reciba pacientes con sus beneficios ya verificados.
        image:
          {
            src: /images/art/audiologist.svg,
            alt: "Una audióloga con bata blanca junto a la gráfica de una prueba de audición",
          }
  - slice: figures
    heading: Perder audición es común. Recibir ayuda también debería serlo.
    figures:
      - value: 37.5 millones
        label: de adultos en Estados Unidos dicen tener alguna dificultad para oír.
        source: Instituto Nacional de la Sordera y Otros Trastornos de la Comunicación (NIDCD)
      - value: 28.8 millones
        label: podrían beneficiarse de usar audífonos.
        source: NIDCD
      - value: 3 de cada 10
        label: personas de 70 años o más a quienes les ayudarían los han usado alguna vez.
        source: NIDCD
  - slice: text_with_image
    eyebrow: ¿Todavía tiene dudas?
    heading: ¿Es su oído, o es que todos hablan entre dientes?
    body: |
      La audición suele disminuir tan despacio que los demás lo notan primero. Unas preguntas breves le pueden ayudar a decidir si le conviene un examen.

      No tiene que registrarse, y sus respuestas nunca salen de su dispositivo.
    links: { to: "/es/cuidado-auditivo#autoevaluacion", text: Haga la autoevaluación }
    image: { src: /images/art/ear.svg, alt: "Ondas de sonido que llegan a un oído" }
    image_side: Left
  - slice: call_to_action
    heading: ¿Cuánto le costarían los audífonos?
    intro: Escriba el copago, la asignación o el descuento de su plan y vea el resultado en un minuto.
    links: { to: "/es/audifonos#calcular", text: Calcule su costo }
  - slice: news_grid
    heading: Conviene saberlo
    tone: Sand
  - slice: contact
    heading: Pregúntenos lo que quiera, como prefiera
    intro: No necesita usar el teléfono para comunicarse con nosotros, y le respondemos por el medio que nos pida.
    link: { to: "/es/contacto#form", text: Envíenos un mensaje }
