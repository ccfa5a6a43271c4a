title: Home
slices:
  - slice: hero
    heading: Get back into the conversation.
    intro: Your health plan may already help pay for a hearing exam and hearing aids. We tell you what it covers, find care close to home, and stay with you until things sound right.
    links:
      - { to: "/members#form", text: Check your benefit }
      - { to: "doc:provider_network", text: Find a provider }
    image:
      {
        src: /images/art/conversation.svg,
        alt: "An older woman wearing a hearing aid laughs with a younger woman, a sound wave between them",
      }
  - slice: steps
    heading: Three steps to better hearing
    steps:
      - title: Check your benefit
        text: Tell us the name of your plan. We explain what it pays and what you would pay, in writing.
      - title: Have a hearing exam
        text: We book you with a licensed provider near you. It takes about an hour, and it doesn’t hurt.
      - title: Try them at home
        text: If hearing aids would help, wear them for 60 days. Keep them only if life sounds better.
  - slice: signposts
    heading: What brings you here?
    signposts:
      - link: { to: "doc:members", text: I’m a member }
        text: See what your benefit includes and how to use it.
        image:
          {
            src: /images/art/member.svg,
            alt: "A smiling man with a hearing aid, beside a benefit card with a check mark",
          }
      - link: { to: "doc:hearing_benefit_plans", text: I run a health plan }
        text: Offer a hearing benefit that members understand.
        image:
          { src: /images/art/plans.svg, alt: "A benefit card above a rising bar chart, with a wren on the tallest bar" }
      - link: { to: "doc:unions_and_employers", text: I look after a workforce }
        text: Cover workers, retirees and their families.
        image:
          {
            src: /images/art/workers.svg,
            alt: "A worker in a hard hat and earmuffs, with a jagged sound wave on one side and a gentle one on the other",
          }
      - link: { to: "doc:providers", text: I’m a hearing provider }
        text: Get referrals whose benefits are already checked.
        image:
          {
            src: /images/art/audiologist.svg,
            alt: "An audiologist in a white coat beside a chart of hearing test results",
          }
  - slice: figures
    heading: Hearing loss is common. Getting help should be, too.
    figures:
      - value: 37.5 million
        label: adults in the United States report some trouble hearing.
        source: National Institute on Deafness and Other Communication Disorders (NIDCD)
      - value: 28.8 million
        label: could benefit from wearing hearing aids.
        source: NIDCD
      - value: 3 in 10
        label: people aged 70 and over who could benefit have ever used them.
        source: NIDCD
  - slice: text_with_image
    eyebrow: Not sure yet?
    heading: Is it your hearing, or does everyone mumble?
    body: |
      Hearing usually fades so slowly that the people around you notice first. A few short questions can help you decide whether to book an exam.

      There is nothing to sign up for, and your answers never leave your device.
    links: { to: "/hearing-care#self-check", text: Take the self-check }
    image: { src: /images/art/ear.svg, alt: "Sound waves reaching an ear" }
    image_side: Left
  - slice: call_to_action
    heading: What would hearing aids cost you?
    intro: Enter your plan’s copay, allowance or discount, and see the sum in a minute.
    links: { to: "/hearing-aids#estimate", text: Estimate your cost }
  - slice: news_grid
    heading: Worth knowing
    tone: Sand
  - slice: contact
    heading: Ask us anything, any way you like
    intro: You never have to use the phone to reach us, and we reply the way you ask us to.
    link: { to: "/contact#form", text: Send us a message }
