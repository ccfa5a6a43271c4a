lang: es-us
translates: hearing_health
title: Cuidado auditivo
summary: Conozca las señales de la pérdida auditiva, haga una autoevaluación privada y vea cómo es un examen de audición.
slices:
  - slice: hero
    eyebrow: Cuidado auditivo
    heading: La audición cambia sin avisar. Conviene revisarla.
    intro: Casi todos seguimos oyendo las voces mucho después de que empieza a costarnos entenderlas. Si escuchar le cansa, empiece aquí.
    links: { to: "#autoevaluacion", text: Haga la autoevaluación }
    image: { src: /images/art/ear.svg, alt: "Ondas de sonido que llegan a un oído" }
  - slice: self_check
    heading: ¿Cómo oye en su día a día?
    intro: Primero descarte cinco señales urgentes. Luego piense en los últimos meses y conteste ocho preguntas breves. Si usa audífonos, conteste según cómo oye con ellos puestos.
    anchor: autoevaluacion
    urgent_heading: Cuándo no debe esperar
    urgent: |
      **Si pierde audición de repente, en un oído o en los dos, necesita atención urgente.** Vea a un médico hoy mismo o vaya a una sala de emergencias.

      Vea también a un médico hoy si tiene dolor de oído, le sale líquido de un oído, siente mareos o un oído oye mucho menos que el otro.
    urgent_questions:
      - question: ¿Ha perdido audición de repente, en cuestión de horas o días?
      - question: ¿Oye mucho menos con un oído que con el otro?
      - question: ¿Le duele un oído?
      - question: ¿Le sale líquido, pus o sangre de un oído?
      - question: ¿Ha tenido mareos o ha sentido que todo le da vueltas?
    urgent_title: Vea a un médico hoy mismo
    urgent_advice: Algunas causas de estas señales solo se pueden tratar si se detectan a tiempo. Llame a su médico ahora. Si nadie puede atenderle hoy, vaya a un centro de atención de urgencia o a una sala de emergencias. No espere a un examen de audición.
    reminder: Vea a un médico hoy mismo si pierde audición de repente o en un solo oído, o si tiene dolor de oído, le sale líquido de un oído o siente mareos.
    questions:
      - question: ¿Se ha reído de un chiste por seguir la corriente, sin haber oído el final?
      - question: ¿Pone los subtítulos para ver programas que antes entendía sin ellos?
      - question: ¿Se le ha pasado el timbre, la alarma de la cocina o la direccional del carro, y otra persona sí los oyó?
      - question: ¿Pierde el hilo cuando alguien le habla desde otro cuarto?
      - question: ¿Confunde palabras que suenan parecido, como “sesenta” y “setenta”?
      - question: ¿Le cuesta más que antes entender a los niños pequeños?
      - question: ¿Evita llamar y prefiere mandar un mensaje, para no perderse nada?
      - question: ¿Escuchar durante una hora le cansa más que antes?
    results:
      - from: 0
        title: Nada de esto indica un problema de audición
        advice: La audición puede cambiar tan despacio que no se nota, y solo un examen puede medirla. Si usted o alguien cercano tiene dudas, haga una cita de todos modos.
        link: { to: "doc:articles/first-hearing-exam", text: Lea cómo es el examen }
      - from: 1
        title: Manténgase pendiente
        advice: A todos se nos escapa algo de vez en cuando. Coméntelo en su próximo chequeo, o hágase un examen de audición para tener con qué comparar más adelante.
        link: { to: "doc:articles/first-hearing-exam", text: Lea cómo es el examen }
      - from: 3
        title: Le conviene hacerse un examen de audición
        advice: Parece que escuchar le exige un verdadero esfuerzo en varios momentos del día. La causa puede ser algo tan sencillo como la cera. Un examen le dirá qué está pasando y no le compromete a nada.
        link: { to: "doc:provider_network", text: Busque un proveedor cercano }
    note: |
      Escribimos estas preguntas para ayudarle a reflexionar; no tienen validación clínica. El Instituto Nacional de la Sordera y Otros Trastornos de la Comunicación tiene [sus propias preguntas para adultos menores de 65 años (en inglés)](https://www.nidcd.nih.gov/health/do-you-need-hearing-test).
  - slice: text_with_image
    heading: Cómo es el examen
    body: |
      Calcule más o menos una hora. No duele, y nadie lo reprueba.

      1. Usted cuenta en qué situaciones le cuesta oír.
      2. Su proveedor le revisa los oídos por si hay cera o una infección.
      3. Usted escucha tonos suaves y palabras cortas con unos auriculares.
      4. Revisan juntos los resultados, y usted se lleva una copia.
    links: { to: "doc:provider_network", text: Busque un proveedor }
    image: { src: /images/art/exam.svg, alt: "Un hombre con auriculares escucha con los ojos cerrados" }
    image_side: Left
  - slice: features
    heading: Cuide la audición que tiene
    tone: Sand
    features:
      - icon: shield
        title: Protéjase del ruido
        text: Si tiene que alzar la voz para hablar con quien está a su lado, use tapones u orejeras.
      - icon: ear
        title: No se saque la cera
        text: Los hisopos la empujan más adentro. Si tiene un oído tapado, acuda a un profesional.
      - icon: wave
        title: Avise si oye zumbidos
        text: El tinnitus suele acompañar a la pérdida auditiva, y hay formas de que moleste menos.
      - icon: heart
        title: Revise sus medicamentos
        text: Algunos pueden afectar la audición. Pregunte a su farmacéutico antes de hacer cualquier cambio.
  - slice: news_grid
    heading: Siga leyendo
    category: Hearing health
