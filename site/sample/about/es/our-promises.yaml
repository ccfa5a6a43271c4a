lang: es-us
translates: about/our-promises
uid: nuestros-compromisos
title: Nuestros compromisos
summary: Seis cosas que todo miembro puede esperar de nosotros, y qué hacer si no cumplimos.
image: { src: /images/art/thanks.svg, alt: "Un pajarito canta posado en un sobre cerrado" }
position: 1
slices:
  - slice: features
    heading: Lo que puede exigirnos
    features:
      - icon: tag
        title: Primero, el precio
        text: Usted ve el costo total por escrito antes de que se haga cualquier pedido.
      - icon: captions
        title: No hace falta llamar
        text: Todo lo que se puede hacer por teléfono se puede hacer por formulario, correo electrónico o carta.
      - icon: heart
        title: Sin presiones
        text: Nuestros asesores no ganan comisión. “Todavía no” es una buena respuesta.
      - icon: calendar
        title: Una respuesta rápida
        text: Una persona contesta su mensaje en un día hábil.
      - icon: shield
        title: Sus datos son suyos
        text: Nunca los vendemos ni los usamos para publicidad.
      - icon: check
        title: Tiempo para cambiar de opinión
        text: Tiene 60 días para devolver cualquier audífono.
  - slice: contact
    heading: Si no cumplimos, díganoslo
    intro: Un gerente lee cada queja. Presentarla nunca afecta su beneficio.
    link: { to: "/es/contacto#form", text: Envíenos un mensaje }
    tone: Mist
