title: About
slices:
  - slice: intro
    text: A second sample page. Its address is the name of its file, site/sample/page/about.yaml.
  - slice: prose
    body: |
      ## Where things are

      - **site/site.config.ts** has the name and the address.
      - **site/styles/site.css** has the colours and the type.
      - **site/slices** has the sections. The [slice simulator](/slice-simulator) shows each one.
      - **site/layout.tsx** has the header and the footer.
