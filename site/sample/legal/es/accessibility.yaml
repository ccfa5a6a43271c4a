lang: es-us
translates: legal/accessibility
uid: accesibilidad
title: Declaración de accesibilidad
summary: Cómo está hecho este sitio para las personas con pérdida auditiva o baja visión, y en qué se queda corto.
body: |
  **Este es un texto de muestra para una empresa ficticia. Pida a un abogado que lo revise antes de publicarlo.** Compruebe también cada afirmación con su propio contenido.

  Muchos de nuestros visitantes tienen pérdida auditiva, y muchos tienen además baja visión o dificultad para usar el ratón. Nuestra meta es cumplir el nivel AA de las Pautas de Accesibilidad para el Contenido Web (WCAG) 2.2.

  ## Qué puede hacer en este sitio

  - Comunicarse con nosotros por escrito. Nunca tiene que llamar por teléfono.
  - Agrandar la página sin perder nada. En la mayoría de las computadoras, mantenga presionada la tecla Ctrl o Comando y presione la tecla del signo más.
  - Usar los enlaces, menús, formularios y herramientas solo con el teclado.
  - Ver nuestros videos con subtítulos o leer la transcripción. Nada se reproduce solo.
  - Desactivar las transiciones entre páginas con la opción “reducir movimiento” de su dispositivo.
  - Tomarse todo el tiempo que necesite para llenar un formulario.

  El texto usa Atkinson Hyperlegible Next, un tipo de letra diseñado para personas con baja visión.

  ## Cómo lo comprobamos

  Unas pruebas automáticas revisan nuestras páginas según las reglas WCAG, en tamaño de teléfono y de computadora. Esas pruebas solo encuentran algunos tipos de problemas. El sitio no ha tenido una auditoría independiente ni lo han probado personas que usan lectores de pantalla.

  ## Limitaciones conocidas

  - Para buscar por código postal y calcular un costo se necesita JavaScript. Sin él, puede consultar el directorio de proveedores, y le explicamos cómo hacer el cálculo por su cuenta.
  - No controlamos los reproductores de video de otras empresas.
  - Si la protección contra mensajes no deseados está activada, puede mostrar un acertijo de imágenes cuya alternativa es un audio. Si ninguno le sirve, escríbanos por correo electrónico.
  - Algunas páginas están solo en inglés, y los enlaces que llevan a ellas lo indican. Vea la [ayuda en otros idiomas y formatos](doc:legal/language-help).

  ## Avísenos si hay un problema

  [Contáctenos](doc:contact) por formulario, correo electrónico, teléfono o TTY 711. Díganos en qué página estaba y qué intentaba hacer. Le daremos la información de otra manera mientras arreglamos la página.
