lang: es-us
translates: contact
title: Contáctenos
summary: Comuníquese por formulario, correo electrónico, teléfono o TTY 711. Le respondemos en un día hábil, por el medio que elija.
slices:
  - slice: hero
    heading: Llame o escriba. Le escuchamos.
    intro: Hablar por teléfono cuesta trabajo cuando no se oye bien. Todo lo que hacemos por teléfono lo hacemos también por escrito.
    image:
      {
        src: /images/art/messages.svg,
        alt: "Dos globos de diálogo, uno con una onda de sonido y otro con renglones escritos",
      }
  - slice: contact
    heading: Cómo comunicarse con nosotros
    intro: Si perdió audición de repente, no espere nuestra respuesta. Vea a un médico hoy mismo.
  - slice: form
    heading: Envíenos un mensaje
    intro: Le respondemos en un día hábil, por el medio que elija.
    form: doc:form/contact
