lang: es-us
translates: articles/first-month-with-hearing-aids
uid: su-primer-mes-con-audifonos
title: "Su primer mes con audífonos"
date: 2026-06-09
published: 2026-06-09
category: Hearing health
summary: "El refrigerador zumba y su propia voz suena rara. Es normal. Aquí tiene un plan tranquilo para las primeras cuatro semanas."
image:
  src: /images/articles/first-month-with-hearing-aids.svg
  alt: "Un audífono junto a un calendario en el que una onda de sonido crece cada semana"
related:
  - article: doc:articles/caring-for-hearing-aids
  - article: doc:articles/talking-with-someone-who-has-hearing-loss
  - article: doc:articles/living-with-tinnitus
body: |
  Los lentes nuevos funcionan en cuanto uno se los pone. Los audífonos nuevos tardan más. Quizá su cerebro lleve años sin oír el crujido del periódico o el clic de la direccional, y al principio todo le parece novedad. Con la práctica, vuelve a aprender qué puede ignorar.

  Es posible que su proveedor le dé un plan a su medida. Si no, pruebe este.

  ## Primera semana: quédese cerca de casa

  Use los audífonos unas horas al día en cuartos tranquilos, y un poco más cada día. Recorra la casa y póngale nombre a lo que oye: el reloj, la llave del agua, sus pantuflas en el piso.

  Su propia voz puede sonarle hueca o demasiado fuerte. Leer en voz alta unos minutos cada mañana le ayuda a acostumbrarse. Practique cómo ponérselos frente a una mesa, sobre una toalla doblada. El rojo es el derecho y el azul, el izquierdo.

  ## Segunda semana: agregue una voz

  Hable con una sola persona a la vez, de frente y con la televisión apagada. Luego pruebe con la televisión. Deje que otra persona elija el volumen, y deje los subtítulos puestos si le gustan.

  Llame a un amigo paciente. Si sus audífonos van detrás de la oreja, sostenga el teléfono un poco más arriba que de costumbre, cerca de los micrófonos.

  ## Tercera semana: salga

  Pruebe en una tienda, en un paseo o en una reunión pequeña. A estas alturas, procure ponérselos al vestirse y quitárselos al acostarse. Guardarlos para ocasiones especiales es la mejor manera de no acostumbrarse nunca.

  Escuchar es un trabajo, y puede que sienta cansancio al final del día. Un descanso corto en un cuarto tranquilo es parte del plan.

  ## Cuarta semana: pruebe en un lugar difícil

  Vaya a un restaurante a una hora tranquila. Pida una mesa en un rincón, lejos de la cocina. No va a captar todas las palabras, y los demás tampoco. Lo que importa es si capta más que antes, y con menos esfuerzo.

  ## Tome notas y regrese

  Cada noche, anote una cosa que mejoró y una que le molestó. “Los platos hacen mucho ruido” y “Sigo sin entenderle a mi hijo en el carro” son justo lo que el proveedor necesita para hacer los ajustes. Las consultas de seguimiento son parte normal de la adaptación, así que no sienta que se está quejando.

  Algunas cosas no deben esperar a la próxima consulta. Avise a su proveedor si:

  - Un audífono le duele o le deja una zona irritada.
  - Silba aunque esté bien puesto.
  - Los sonidos normales son tan fuertes que le duelen.
  - No puede ponérselos o cargarlos sin ayuda.

  Por último, averigüe qué día termina su período de prueba y anótelo en el calendario. Haga una cita antes de esa fecha, para tener tiempo de probar otro modelo. [Las condiciones de su plan](doc:members) indican cuánto tiempo tiene.
