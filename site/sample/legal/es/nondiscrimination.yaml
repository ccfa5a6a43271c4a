lang: es-us
translates: legal/nondiscrimination
uid: no-discriminacion
title: Aviso de no discriminación
summary: Su derecho a un trato justo y a recibir ayuda gratis, y cómo quejarse si no los recibe.
body: |
  **Este es un texto de muestra para una empresa ficticia. Pida a un abogado que lo revise antes de publicarlo.** Un aviso real debe nombrar a su propio coordinador de derechos civiles y su procedimiento de quejas.

  Wrenfield Hearing cumple las leyes federales de derechos civiles que le corresponden. No rechazamos a nadie ni le damos un trato peor por su raza, color, origen nacional, sexo, edad o discapacidad. El origen nacional incluye el idioma que usted habla.

  ## Ayuda que no le cuesta nada

  Si tiene una discapacidad, haremos cambios razonables en nuestra forma de trabajar y le daremos lo que necesite para comunicarse con nosotros. Esto incluye:

  - Intérpretes calificados de lengua de señas y subtítulos en vivo.
  - Letra grande, braille, audio y documentos electrónicos accesibles.

  Si el inglés no es su idioma principal, le daremos un intérprete calificado e información traducida.

  Para pedir cualquiera de estas ayudas, [contáctenos](doc:contact) por formulario, correo electrónico, teléfono o TTY 711. Hay más información en nuestro aviso de [ayuda con el idioma](doc:legal/language-help).

  ## Si cree que le hemos tratado injustamente

  Puede presentar una queja ante nuestro coordinador de derechos civiles. [Contáctenos](doc:contact) por el medio que prefiera e indique que su mensaje es para el coordinador. Díganos qué pasó, cuándo pasó y cómo localizarle. Podemos ayudarle a ponerlo por escrito, y le enviaremos una copia de nuestro procedimiento de quejas si la pide.

  Presentar una queja no afectará su beneficio ni el trato que recibe.

  ## También puede quejarse ante el gobierno

  No tiene que acudir primero a nosotros. La Oficina de Derechos Civiles del Departamento de Salud y Servicios Humanos de EE. UU. recibe quejas por internet, por correo y por teléfono. Su sitio web, [hhs.gov/ocr (en inglés)](https://www.hhs.gov/ocr), explica cómo presentarlas y de cuánto tiempo dispone.
