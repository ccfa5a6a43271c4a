- name: Two cards
  slice: cards
  heading: Two points
  cards:
    - { title: The first, text: A sentence about it. }
    - { title: The second, text: A sentence about that. }
