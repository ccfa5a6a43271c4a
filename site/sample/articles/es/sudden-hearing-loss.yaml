lang: es-us
translates: articles/sudden-hearing-loss
uid: perdida-repentina-de-audicion
title: "La pérdida repentina de audición no puede esperar"
date: 2026-01-20
published: 2026-01-20
category: Hearing health
summary: "Si pierde audición en un oído o en los dos, de golpe o en unos pocos días, vea a un médico hoy mismo. Es fácil confundirla con cera o con un resfriado."
image:
  src: /images/articles/sudden-hearing-loss.svg
  alt: "Una onda de sonido se corta de pronto junto a un reloj despertador"
related:
  - article: doc:articles/living-with-tinnitus
  - article: doc:articles/first-hearing-exam
  - article: doc:articles/medicare-and-hearing-aids
body: |
  **Si perdió audición de repente, en un oído o en los dos, busque atención médica hoy mismo.** Comuníquese con su médico, o vaya a un centro de atención de urgencia o a una sala de emergencias. No espere a un examen de rutina ni a que le respondamos sobre su beneficio.

  Casi siempre la pérdida auditiva llega tan despacio que da tiempo de pensarlo. Esta es distinta. El Instituto Nacional de la Sordera y Otros Trastornos de la Comunicación recomienda tratar la sordera súbita como una emergencia médica.

  ## Cuando deja de oír de un oído

  La pérdida repentina suele afectar a un solo oído, el izquierdo o el derecho, y muchas veces no duele. Puede notar que:

  - Al despertar, un oído parece apagado.
  - El teléfono suena débil o metálico de un lado.
  - Siente un oído tapado, como en un avión, y no se le destapa.
  - Empezó un zumbido fuerte, quizá después de un chasquido.
  - Además siente mareos o pierde el equilibrio.

  ## Por qué la gente espera

  Un oído tapado hace pensar en cera, alergias o un resfriado, así que parece sensato esperar una semana. A veces solo es cera. Pero la misma sensación puede venir del oído interno, y en casa no hay forma de distinguirlo.

  Cuando la causa está en el oído interno, el tratamiento tiene más probabilidades de funcionar si empieza pronto. Nadie pensará que les hizo perder el tiempo si resulta ser algo sencillo.

  ## Qué decir

  En una recepción con mucho trabajo, las palabras importan. Con “tengo el oído tapado” quizá le den cita para el mes que viene. Mejor diga o escriba esto:

  **“Tengo pérdida repentina de audición. Empezó tal día y necesito que me atiendan hoy”.**

  Si le cuesta hablar por teléfono, pida a alguien que llame por usted, use el servicio de retransmisión 711 o vaya en persona. Lleve una lista de sus medicamentos. Si tiene mareos, no maneje.

  ## Cuándo llamar al 911

  Llame al 911 si, además de perder audición, se le cae un lado de la cara, siente debilidad o entumecimiento, arrastra las palabras, le cuesta ver o caminar, o tiene un dolor de cabeza muy fuerte. Pueden ser señales de un derrame cerebral. Haga lo mismo después de un golpe fuerte en la cabeza. Recuerde que el 711 es un servicio de retransmisión, no una línea de emergencias.

  ## Qué puede hacer el médico

  El médico buscará cera, líquido o una infección. Si no hay nada de eso, deben hacerle pronto una prueba de audición, y quizá le envíen a un especialista en oídos, nariz y garganta. Los esteroides son un tratamiento común. Después puede haber estudios de imagen o análisis de sangre, aunque muchas veces no se encuentra la causa.

  Si ya pasaron varios días, vaya de todos modos.

  ## Después

  Algunas personas recuperan toda la audición, otras una parte y otras no la recuperan. No falte a sus consultas de seguimiento. Si queda alguna pérdida, un audiólogo puede mostrarle aparatos pensados para quien oye bien con un solo oído. Ese es el momento de [revisar su beneficio de audición](doc:members), y con gusto le ayudaremos.
