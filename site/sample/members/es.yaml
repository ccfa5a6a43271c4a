lang: es-us
translates: members
title: Miembros
summary: Averigüe qué cubre su beneficio de audición, cuánto pagaría y cómo hacer una cita para un examen cerca de usted.
slices:
  - slice: hero
    eyebrow: Para miembros
    heading: Aproveche al máximo su beneficio de audición.
    intro: Verificamos su cobertura, le hacemos la cita y le decimos el precio antes de que decida nada.
    links:
      - { to: "#form", text: Consulte su beneficio }
      - { to: "#preguntas", text: Preguntas frecuentes }
    image:
      {
        src: /images/art/member.svg,
        alt: "Un hombre sonriente con un audífono, junto a una tarjeta de beneficios con una marca de aprobación",
      }
    tone: Mist
  - slice: features
    heading: Qué incluyen sus audífonos
    intro: No todos los planes pagan lo mismo, pero todos incluyen lo siguiente.
    features:
      - icon: ear
        title: Un examen de audición completo
        text: Con un audiólogo o especialista en audífonos con licencia de nuestra red.
      - icon: calendar
        title: 60 días de prueba
        text: Devuelva sus audífonos por cualquier motivo y recupere lo que pagó por ellos.
      - icon: people
        title: Un año de consultas
        text: Regrese para ajustarlos todas las veces que lo necesite, sin costo adicional.
      - icon: shield
        title: Tres años de garantía
        text: Cubre las reparaciones y un reemplazo por cada audífono perdido o dañado.
      - icon: wave
        title: Energía para empezar
        text: Un cargador, o las pilas del primer año.
      - icon: tag
        title: Un solo precio, por escrito
        text: Conoce el costo total antes de hacer el pedido, y no se le cobra la adaptación después.
  - slice: video_player
    heading: Cómo funciona, en veinte segundos
    intro: El video está en inglés y tiene subtítulos en español.
    file: media:/video/three-steps.mp4
    captions: media:/video/three-steps.es.vtt
    poster: { src: /video/three-steps.es.webp, alt: "Su beneficio, en tres pasos" }
    transcript: |
      *Aparecen cuatro dibujos, uno tras otro, con una voz generada por computadora.*

      *Dos mujeres conversan y se ríen.* Así se usa su beneficio de audición, en tres pasos.

      *Un hombre junto a su tarjeta de beneficios.* Primero, díganos cuál es su plan. Le explicamos cuánto paga.

      *Un hombre escucha con auriculares.* Segundo, hágase un examen de audición cerca de casa.

      *Un audífono.* Tercero, si los audífonos le pueden ayudar, pruébelos por sesenta días.
    tone: Sand
  - slice: text_with_image
    eyebrow: Para familiares y amigos
    heading: ¿Está ayudando a otra persona?
    body: Puede hacer todos los trámites por su padre, su madre, su pareja o un amigo, si le dan permiso. Vaya también al examen, porque una voz conocida ayuda a ajustar mejor los audífonos.
    links: { to: "doc:who_we_serve/caregivers", text: Lea nuestra guía para cuidadores }
    image: { src: /images/art/family.svg, alt: "Una mujer con un audífono se inclina hacia su hija" }
  - slice: form
    heading: Consulte su beneficio
    intro: Tenga a mano su tarjeta del seguro. Le respondemos en un día hábil, por el medio que elija.
    form: doc:form/benefit-check
  - slice: accordion
    heading: Lo que preguntan los miembros
    anchor: preguntas
    questions:
      - question: ¿Medicare paga los audífonos?
        answer: Medicare Original no los paga. La mayoría de los planes Medicare Advantage incluyen un beneficio de audición, y también algunos planes de empleadores y sindicatos. Podemos consultar el suyo.
      - question: ¿Cuánto voy a pagar?
        answer: Su plan fija un copago por cada audífono, una asignación para cubrir parte del precio o un descuento. [Calcule su costo](/es/audifonos#calcular) y luego pídanos la cantidad exacta.
      - question: ¿Qué no está cubierto?
        answer: Los audífonos comprados fuera de nuestra red, la mayoría de los accesorios y las consultas después del primer año. Las cirugías y los implantes cocleares corresponden a su cobertura médica.
      - question: ¿Necesito un referido de mi médico?
        answer: Por lo general, no. Si su plan lo pide, se lo diremos al consultar su beneficio.
      - question: ¿Puedo seguir con mi audiólogo?
        answer: Sí, si [pertenece a nuestra red](doc:provider_network). Si no, díganos su nombre y lo invitaremos a unirse.
      - question: ¿Y si no me gustan mis audífonos?
        answer: Primero vuelva con su proveedor, porque muchas veces basta un pequeño ajuste. Si no es así, cámbielos o devuélvalos en un plazo de 60 días.
