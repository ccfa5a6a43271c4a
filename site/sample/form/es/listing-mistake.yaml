lang: es-us
translates: form/listing-mistake
title: Error en el directorio
timing: submit
fields:
  - name: location
    label: Consultorio
    validation: required
    from_address: true
    in_inbox_row: true
  - type: checkbox
    name: wrong
    label: ¿Qué está mal?
    options: La dirección | El teléfono | El horario | Ya cerró | No acepta mi plan | Otra cosa
    validation: required
  - type: textarea
    name: correction
    label: ¿Qué debería decir?
  - type: email
    name: email
    label: Correo electrónico
    help: Solo si desea una respuesta.
    validation: optional|email
    autocomplete: email
  - type: button
    name: send
    label: Informar del error
