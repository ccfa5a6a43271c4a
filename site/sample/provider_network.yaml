title: Find a hearing provider
summary: Search by ZIP code for audiologists and hearing aid specialists, with the languages they speak and step-free access.
slices:
  - slice: hero
    eyebrow: Our provider network
    heading: Good care, close to home.
    intro: Hearing aids take a few visits to get right, so the distance matters as much as the diploma. We check both.
    tone: Mist
  - slice: provider_finder
    heading: Find a provider near you
    intro: Enter a ZIP code to see the closest audiologists and hearing aid specialists, the languages they speak, and whether you can get in without steps.
    anchor: find-a-provider
    hint: The providers here are fictional. Try 10001 or 60601.
    no_results: Contact us and we will look for someone closer to you.
    help: |
      Would you rather have us look? [Contact us](doc:contact) by form, email, phone or TTY 711. Please check your benefit before you book.
  - slice: text_with_image
    heading: What we check before anyone joins
    body: |
      - A current state license, confirmed with the licensing board
      - Liability insurance, and no exclusion from federal health programs
      - Test equipment calibrated within the last year
      - Fittings measured in the ear, not just set by software

      We repeat the full review every three years, and sooner if a member raises a concern.
    image: { src: /images/art/map.svg, alt: "A street map with four clinics marked on it" }
  - slice: call_to_action
    heading: Do you run a hearing practice?
    intro: See how referrals and payment work, and apply online.
    links: { to: "doc:providers", text: Join the network }
