title: Hearing aids and their cost
summary: Compare hearing aid styles, see how prescription and over-the-counter aids differ, and estimate your cost.
slices:
  - slice: hero
    eyebrow: Hearing aids
    heading: The best hearing aid is the one you’ll wear.
    intro: Today’s are small, rechargeable and good in a crowd. Here is how the styles differ, and what they might cost you.
    links:
      - { to: "#compare", text: Compare styles }
      - { to: "#estimate", text: Estimate your cost }
    image:
      {
        src: /images/art/hearing-aid.svg,
        alt: "A hearing aid that sits behind the ear, with a thin wire leading to a soft dome",
      }
    tone: Deep
  - slice: aid_comparison
    heading: Compare the four main styles
    intro: The right style depends on your hearing, the shape of your ears and how nimble your fingers are. Your provider will let you handle each one.
    anchor: compare
    styles:
      - name: Behind the ear
        drawing: Behind the ear
        suits: Mild to profound hearing loss
        strengths: The most power, the largest buttons, and easy to clean
        drawbacks: The most visible, and shares space with glasses
        power: Rechargeable, or a large battery
      - name: Receiver in the canal
        drawing: Receiver in the canal
        suits: Mild to severe hearing loss
        strengths: Light and discreet; your own voice sounds natural
        drawbacks: The tiny speaker needs its wax guard changed
        power: Usually rechargeable
      - name: In the ear
        drawing: In the ear
        suits: Mild to severe hearing loss
        strengths: One piece, molded to your ear and simple to put in
        drawbacks: Can pick up wind, and may feel full at first
        power: Rechargeable, or a medium battery
      - name: In the canal
        drawing: In the canal
        suits: Mild to moderate hearing loss
        strengths: Hard to see, and out of the way of glasses and hats
        drawbacks: Small to handle, with room for fewer features
        power: Usually a small battery
    estimate_heading: Estimate what you would pay
    levels:
      - name: Essential
        description: For home, television and one-to-one talk
        price: 995
      - name: Everyday
        description: For stores, small groups and the car
        price: 1495
      - name: Advanced
        description: For restaurants, meetings and crowds
        price: 2195
    price_note: |
      **These prices are fictional**, for this sample site. Copays often differ by level, so use the one for the level you choose.
    next_step: { to: "/members#form", text: Get your exact price }
  - slice: rich_text
    heading: Prescription or over the counter?
    body: Since October 2022, adults have been able to buy some hearing aids without an exam. They suit some people well. An exam is the surest way to know whether you are one of them.
    table_caption: The two kinds of hearing aid, side by side
    table:
      - [Question, Prescription, Over the counter]
      - [
          Who are they for?,
          "Any age, and any degree of hearing loss",
          Adults who believe their loss is mild to moderate,
        ]
      - [Who sets them up?, "A licensed provider, from your exam results", "You do, often with a phone app"]
      - [Who helps afterward?, "Your provider, in person", "The maker, usually by phone or online"]
      - [Will my plan pay?, "Yes, up to your benefit", Only some plans do]
    note: "Source for the over-the-counter rules: U.S. Food and Drug Administration."
    tone: Sand
  - slice: steps
    variation: timeline
    heading: Your first 60 days
    intro: Your brain needs a few weeks to get used to sounds it has been missing.
    steps:
      - {
          title: The fitting,
          text: "Your provider programs the aids and has you practice putting them in, charging them and cleaning them.",
        }
      - {
          title: The first week,
          text: "Start at home, where it is quiet. Running water and your own voice will sound odd for a while.",
        }
      - {
          title: The first month,
          text: "Try a store, then a restaurant. Write down what bothers you and take the list to your follow-up visit.",
        }
      - { title: Day 60, text: "Keep them, swap them for another model, or return them for a refund." }
  - slice: call_to_action
    heading: Get your exact price
    intro: Tell us your plan, and we’ll put what you would pay in writing.
    links: { to: "/members#form", text: Check your benefit }
