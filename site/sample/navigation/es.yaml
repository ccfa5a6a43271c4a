lang: es-us
translates: navigation
header:
  - { to: "doc:members", text: Miembros }
  - { to: "doc:hearing_aids", text: Audífonos }
  - { to: "doc:hearing_health", text: Cuidado auditivo }
  - { to: "doc:provider_network", text: Buscar proveedor }
  - { to: "doc:contact", text: Contacto }
action: { to: "/es/miembros#form", text: Consulte su beneficio }
footer:
  - heading: Para usted
    links:
      - { to: "doc:members", text: Miembros }
      - { to: "doc:who_we_serve/caregivers", text: Cuidadores }
      - { to: "doc:hearing_aids", text: Audífonos }
      - { to: "doc:hearing_health", text: Cuidado auditivo }
      - { to: "doc:provider_network", text: Buscar proveedor }
  - heading: Trabaje con nosotros
    links:
      - { to: "doc:hearing_benefit_plans", text: Planes de salud }
      - { to: "doc:unions_and_employers", text: Sindicatos y empleadores }
      - { to: "doc:who_we_serve/brokers", text: Agentes de seguros }
      - { to: "doc:providers", text: Proveedores }
  - heading: Empresa
    links:
      - { to: /es/quienes-somos, text: Quiénes somos }
      - { to: "doc:company", text: Nuestra empresa }
      - { to: "doc:careers", text: Empleo }
      - { to: "doc:contact", text: Contacto }
  - heading: Explore
    links:
      - { to: "doc:news", text: Noticias }
      - { to: /es/articulos, text: Artículos por tema }
      - { to: /es/a-quien-servimos, text: A quién servimos }
legal:
  - { to: "doc:legal/privacy", text: Privacidad }
  - { to: "doc:legal/accessibility", text: Accesibilidad }
  - { to: "doc:legal/nondiscrimination", text: No discriminación }
  - { to: "doc:legal/language-help", text: Ayuda con el idioma }
