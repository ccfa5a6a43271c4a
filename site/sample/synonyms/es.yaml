lang: es-us
translates: synonyms
groups:
  - words: tinnitus, acúfenos, zumbido, pitido
  - words: costo, precio, cuesta, cuestan, valen, caro
  - words: audífono, aparato auditivo, aparato para oír, aparato para el oído, auxiliar auditivo
  - words: proveedor, audiólogo, doctor, clínica
  - words: examen, prueba, chequeo, evaluación
  - words: beneficio, cobertura, seguro, aseguranza
  - words: pila, batería
  - words: cera, cerumen, cerilla
  - words: autoevaluación, cuestionario
  - words: contacto, teléfono, servicio al cliente
  - words: pérdida auditiva, pérdida de audición, sordera, sordo
  - words: código postal, 00000
  - words: repentino, súbito, de repente, de golpe
  - words: oír, oigo, escuchar
