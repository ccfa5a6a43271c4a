lang: es-us
translates: legal/language-help
uid: ayuda-con-el-idioma
title: Ayuda en otros idiomas y formatos
summary: Intérpretes, llamadas por retransmisión, letra grande y otras ayudas, sin ningún costo para usted.
body: |
  **Este es un texto de muestra para una empresa ficticia. Pida a un abogado que lo revise antes de publicarlo.** Un aviso real también debe aparecer, con traducciones profesionales, en los 15 idiomas más hablados en su estado por las personas con dominio limitado del inglés.

  Usted tiene derecho a entender su beneficio de audición. Los intérpretes, las traducciones y los otros formatos son **gratis**, y pedirlos no afecta su cobertura.

  ## En su idioma

  Díganos qué idioma habla y sumaremos a un intérprete calificado a la conversación. También podemos traducir las cartas sobre su beneficio. No necesita traer a un familiar o amigo para que le interprete.

  Nuestro [buscador de proveedores](doc:provider_network) muestra los idiomas que se hablan en cada consultorio.

  ## Si es una persona sorda o con dificultad para oír

  - Escríbanos por formulario o correo electrónico y le responderemos por escrito.
  - Marque el 711 desde un teléfono de texto (TTY) para comunicarse por el servicio gratuito de retransmisión. No es una línea de emergencias.
  - Llame con un teléfono con subtítulos o por un servicio de retransmisión por video.
  - Pida un intérprete de lengua de señas o subtítulos en vivo para su cita. Avísenos lo antes posible para que tengamos tiempo de organizarlo.

  ## Si le cuesta leer la letra impresa

  Podemos enviarle las cartas en letra grande, en braille, en audio o en un archivo que funcione con un lector de pantalla.

  ## Cómo pedir ayuda

  [Contáctenos](doc:contact) por formulario, correo electrónico, teléfono o TTY 711. Otra persona puede pedirla por usted.

  Si no recibió la ayuda que necesitaba, nuestro [aviso de no discriminación](doc:legal/nondiscrimination) explica cómo presentar una queja.
