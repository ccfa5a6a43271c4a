- name: A heading and a paragraph
  slice: prose
  body: |
    ## A heading

    Text may be **bold**, or [link somewhere](/).
