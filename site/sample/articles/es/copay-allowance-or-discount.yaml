lang: es-us
translates: articles/copay-allowance-or-discount
uid: copago-asignacion-o-descuento
title: "Copago, asignación o descuento: qué significa cada uno para usted"
date: 2026-02-10
published: 2026-02-10
category: Benefits
summary: "Hay tres tipos de beneficios de audición. Con un mismo par de audífonos le mostramos quién paga qué en cada caso."
image:
  src: /images/articles/copay-allowance-or-discount.svg
  alt: "Tres pilas de monedas, marcadas con un signo de igual, uno de más y uno de porcentaje"
related:
  - article: doc:articles/medicare-and-hearing-aids
  - article: doc:articles/over-the-counter-or-prescription
  - article: doc:articles/first-hearing-exam
body: |
  Dos vecinos pueden tener “cobertura de audífonos”, elegir los mismos aparatos y pagar cuentas muy distintas. Casi siempre se debe al tipo de beneficio. Hay tres tipos comunes, y el resumen de su plan usará una de estas palabras.

  Para compararlos, imagine un par de audífonos de $1,500 cada uno, es decir, $3,000 en total. **Todos estos precios son inventados**, para que las cuentas sean fáciles.

  ## El copago fija lo que paga usted

  Usted paga una cantidad fija por cada audífono, y el plan se encarga del resto. Con un copago de $700, dos audífonos le cuestan $1,400.

  Los planes suelen tener varios copagos, uno por cada nivel de tecnología, y una lista de los modelos cubiertos. La ventaja del copago es que sabe cuánto pagará antes de llegar. La desventaja es que un modelo fuera de la lista puede no tener ninguna cobertura.

  ## La asignación fija lo que paga el plan

  El plan paga hasta cierta cantidad, y usted paga lo que falte. Con una asignación de $1,000 por oído, el plan paga $2,000 y usted paga $1,000.

  Lea bien la letra pequeña. Si esos $1,000 son para los dos oídos juntos, usted paga $2,000. Y si elige audífonos que cuestan menos que la asignación, no paga nada, pero no espere que le den la diferencia.

  La asignación suele darle más opciones. También le toca a usted juzgar si el precio es justo, así que pídalo por escrito.

  ## El descuento baja el precio

  El plan no paga nada, pero ha acordado precios más bajos con ciertos proveedores. Si el precio acordado es de $1,200 por audífono, usted paga $2,400.

  Un descuento no es un seguro. Aun así puede valer la pena, y a veces también lo pueden usar sus familiares. Compare el precio final con otros, y no se fije en el tamaño de la rebaja.

  ## Vea qué está incluido

  Los audífonos necesitan ajustes, sobre todo los primeros meses. Un precio bajo sin seguimiento puede salir más caro que uno más alto que sí lo incluya. Sea cual sea su beneficio, pregunte si el precio incluye:

  - El examen, la adaptación y los ajustes posteriores.
  - Un período de prueba, y si cobran por la devolución.
  - Las reparaciones, y el reemplazo si pierde un audífono.
  - Los moldes, las pilas o un cargador.

  ## Haga sus propias cuentas

  Nuestra [calculadora de costos](/es/audifonos#calcular) aplica un copago, una asignación o un descuento a uno o dos audífonos. Es solo una guía, así que confirme la cantidad con su plan antes de hacer el pedido.

  Si está eligiendo un beneficio para otras personas, la decisión es la misma, vista desde el otro lado. El copago da certeza a los miembros, la asignación da certeza al presupuesto, y el descuento es lo que menos cuesta al patrocinador y lo que menos ayuda al miembro. Hay más detalles en nuestra página para [planes de salud](doc:hearing_benefit_plans).
