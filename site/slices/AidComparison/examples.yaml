- name: Four styles and a cost estimate
  slice: aid_comparison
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
      description: For shops, small groups and the car
      price: 1495
    - name: Advanced
      description: For restaurants, meetings and crowds
      price: 2195
  price_note: |
    **These prices are fictional**, for this sample site. Copays often differ by level, so use the one for the level you choose.
  next_step: { to: "/members#form", text: Get your exact price }
- name: Table only
  slice: aid_comparison
  heading: Two styles that sit behind the ear
  styles:
    - name: Behind the ear
      drawing: Behind the ear
      suits: Mild to profound hearing loss
      strengths: The most power
      drawbacks: The most visible
      power: Rechargeable, or a large battery
    - name: Receiver in the canal
      drawing: Receiver in the canal
      suits: Mild to severe hearing loss
      strengths: Light and discreet
      drawbacks: Needs its wax guard changed
      power: Usually rechargeable
