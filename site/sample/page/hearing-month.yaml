title: Hearing Month
summary: A sample campaign page, made by an editor at an address of their choice.
slices:
  - slice: hero
    eyebrow: Sample campaign
    heading: Make this the month you check your hearing.
    intro: An exam takes about an hour, and you can bring someone with you.
    links: { to: "doc:provider_network", text: Find a provider }
    image: { src: /images/art/family.svg, alt: "A woman with a hearing aid leans toward her daughter" }
