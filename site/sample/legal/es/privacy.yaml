lang: es-us
translates: legal/privacy
uid: privacidad
title: Aviso de privacidad
summary: Qué sabe de usted este sitio web, qué se queda en su navegador y qué opciones tiene.
body: |
  **Este es un texto de muestra para una empresa ficticia. Pida a un abogado que lo revise antes de publicarlo.** Describe cómo funciona este sitio web. No es un aviso de prácticas de privacidad de la ley HIPAA.

  ## En resumen

  - Puede leer todas las páginas sin decirnos quién es.
  - Sus respuestas a la autoevaluación y sus cálculos de costos se quedan en su navegador.
  - Lo que envía en un formulario va a nuestra propia base de datos.
  - Las estadísticas de uso están desactivadas a menos que las activemos, y nunca se cargan si su navegador pide que no se le rastree.

  ## Cuando lee una página

  La empresa que aloja este sitio recibe lo mismo que cualquier sitio web: su dirección de internet, el tipo de navegador que usa y los archivos que este pide. Puede guardarlos en un registro. Las imágenes y los archivos pueden venir de Prismic, el servicio que guarda nuestro contenido, que entonces recibe los mismos datos.

  El sitio no guarda cookies para los visitantes. Solo se usan cuando nuestro personal inicia sesión o revisa un borrador. Si una parte de la página no se carga, su navegador anota la hora hasta que usted cierra la pestaña, para no recargarla una y otra vez.

  ## Cuando usa nuestras herramientas

  **La autoevaluación de audición y el cálculo de costos** funcionan en su navegador. Sus respuestas no se nos envían ni aparecen en la dirección de la página.

  **El buscador de proveedores** también funciona en su navegador. Descarga una lista de los códigos postales que empiezan con los mismos dos dígitos que el suyo, y listas de los proveedores cercanos. Por eso, el registro de la empresa que aloja el sitio puede mostrar la zona general en la que buscó, pero no su código postal completo.

  **La búsqueda del sitio** también funciona en su navegador. Las palabras que busca quedan en la dirección de la página de resultados, así que pueden aparecer en el registro de la empresa que aloja el sitio y en el historial de su navegador. Esa página no tiene herramientas de análisis, ni pasa su dirección a la siguiente página que usted abra.

  ## Cuando envía un formulario

  Sus respuestas, los archivos que adjunte y la hora del envío van a nuestra propia base de datos. El personal debe iniciar sesión para leerlos, y los usa para atender su solicitud. El correo que avisa a nuestro personal indica el nombre del formulario y no contiene ninguna de sus respuestas.

  Aceptar llamadas o mensajes de texto publicitarios siempre es opcional. Puede retirar su consentimiento en cualquier momento.

  Si activamos la protección contra mensajes no deseados, los formularios usan reCAPTCHA de Google, que recibe información sobre su navegador y su visita.

  ## Estadísticas de uso

  Si activamos Google Tag Manager, le comunicamos el título y la dirección de cada página que usted ve, sin lo que sigue al signo de interrogación. No le damos sus respuestas a los formularios ni a la autoevaluación, ni su código postal. La visita a una página de agradecimiento sí indica que se envió un formulario. Los servicios que carga pueden guardar sus propias cookies.

  No se carga en absoluto si su navegador envía la señal de **no rastrear (DNT)** o de **control global de privacidad (GPC)**.

  ## Videos y enlaces

  Un video alojado por otra empresa solo se carga cuando usted decide verlo. Desde ese momento se aplica la política de privacidad de esa empresa, igual que cuando sigue un enlace a otro sitio.

  ## Sus opciones

  Puede preguntarnos qué datos suyos tenemos y pedirnos que los corrijamos o los borremos. Las leyes de su estado pueden darle otros derechos. [Contáctenos](doc:contact) por formulario, correo electrónico, teléfono o TTY 711.
