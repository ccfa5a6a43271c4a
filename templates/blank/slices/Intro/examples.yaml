- name: With a button
  slice: intro
  text: One or two sentences that say what the page is for.
  button: { to: /, text: Read on }
