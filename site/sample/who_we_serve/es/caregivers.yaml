lang: es-us
translates: who_we_serve/caregivers
uid: cuidadores
title: Cuidadores y familias
summary: Cómo sacar el tema, organizar un examen y ayudar a alguien a acostumbrarse a los audífonos.
image: { src: /images/art/family.svg, alt: "Una mujer con un audífono se inclina hacia su hija" }
position: 2
slices:
  - slice: hero
    heading: Usted lo notó primero. Así puede ayudar.
    intro: La pérdida auditiva se lleva mejor en compañía. Un poco de paciencia logra más que mucha insistencia.
    image: { src: /images/art/family.svg, alt: "Una mujer con un audífono se inclina hacia su hija" }
  - slice: steps
    heading: Empiece por conversar
    steps:
      - title: Busque un momento tranquilo
        text: Siéntense frente a frente, con buena luz y la televisión apagada.
      - title: Diga lo que extraña
        text: “Extraño nuestras llamadas” se recibe mejor que “Nunca me oyes”.
      - title: Pida algo pequeño
        text: Proponga un examen, no unos audífonos. Ofrézcase a hacérselo usted también.
  - slice: accordion
    heading: Si actúa en nombre de otra persona
    tone: Mist
    questions:
      - question: ¿Puedo comunicarme con ustedes en su lugar?
        answer: Sí. Cualquiera puede hacer preguntas generales. Para hablar de su beneficio o de sus resultados necesitamos su permiso o un documento, como un poder para la atención médica.
      - question: ¿Y si vivo lejos?
        answer: Con su permiso, podemos enviarle a usted una copia de los datos de las citas. Muchos proveedores le dejarán participar por video.
      - question: ¿Y si le cuesta manejar objetos pequeños?
        answer: Dígaselo al proveedor antes del examen. Los audífonos recargables más grandes se ponen en un cargador y no llevan pilas diminutas que cambiar.
