lang: es-us
translates: settings
phone: (800) 555-0142
hours: De lunes a viernes, de 8 a.m. a 8 p.m., hora del este
email: help@wrenfield.example
disclaimer: |
  **Este es un sitio de muestra.** La empresa, su personal, los proveedores, los precios y las ofertas son ficticios. La traducción al español es automática y no ha tenido revisión profesional.

  Los beneficios varían según el plan. No vendemos seguros, y no tenemos relación con Medicare ni con ninguna agencia del gobierno, ni contamos con su respaldo. Nada de lo que aparece aquí es consejo médico.
