title: PCBG
meta_title: Hearing benefits for PCBG groups
summary: A sample offer for employees and their families, with an allowance toward hearing aids.
phone: (800) 555-0163
hours: Weekdays, 8 a.m. to 8 p.m. Eastern
email: pcbg@wrenfield.example
logo: { src: /images/logos/pcbg.svg, alt: Sample logo }
layout: Partner's first
terms: This page is a sample. The offer is fictional, and no organization named PCBG has made or endorsed it. A discount program is not insurance.
slices:
  - slice: hero
    eyebrow: Sample offer for PCBG groups
    heading: Your benefits now include hearing.
    intro: You and your family can have a hearing exam close to home, with help toward the cost of hearing aids.
    links: { to: "#form", text: Get started }
    image: { src: /images/art/family.svg, alt: "A woman with a hearing aid leans toward her daughter" }
    tone: Deep
  - slice: rich_text
    heading: Your benefit at a glance
    table_caption: What the sample plan pays
    table:
      - [Service, What you get, How often]
      - [Hearing exam, Paid in full, Every year]
      - [Hearing aids, $500 toward each ear, Every three years]
      - [Adjustments, Paid in full, For the first year]
  - slice: form
    heading: Get started
    intro: Your employer is never told who uses this benefit.
    form: doc:form/pcbg
