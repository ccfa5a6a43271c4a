lang: es-us
translates: form/pcbg
title: Solicitud de un miembro de PCBG
thank_you: doc:partner_thank_you/pcbg
timing: submit
fields:
  - name: name
    label: Nombre completo
    validation: required
    autocomplete: name
  - name: zip
    label: Código postal
    validation: ^required|complete
    masks: "##### | #####-####"
    message: Escriba un código postal de 5 dígitos, como 02134.
    autocomplete: postal-code
  - type: radio
    name: reply_by
    label: ¿Cómo prefiere que nos comuniquemos con usted?
    options: Correo electrónico | Mensaje de texto | Llamada | Llamada por retransmisión (TTY 711)
    validation: required
  - type: email
    name: email
    label: Correo electrónico
    validation: ^requiredIf:reply_by,Correo electrónico|email
    autocomplete: email
    help: Lo necesitamos si eligió el correo electrónico.
  - type: tel
    name: phone
    label: Número de teléfono
    validation: ^requiredIf:reply_by,Mensaje de texto,Llamada,Llamada por retransmisión (TTY 711)|^requiredIf:consent|complete
    masks: "(###) ###-####"
    message: Escriba un número de EE. UU. de 10 dígitos, como 202‑555‑0143.
    autocomplete: tel
    help: Lo necesitamos si eligió un mensaje o una llamada, o si los autoriza más abajo.
  - type: consent
    name: consent
    label: Llamadas y mensajes de texto
    help: Wrenfield Hearing puede llamarme o enviarme mensajes de texto al número de arriba sobre beneficios y ofertas
      de audición, incluso con un sistema de marcación automática o una voz grabada. No tengo que aceptar para comprar
      nada ni para recibir una respuesta, y puedo retirar mi permiso en cualquier momento.
  - type: button
    name: send
    label: Enviar mi solicitud
    help: Preguntar es gratis y no le compromete a nada.
