title: Your site starts here
slices:
  - slice: intro
    text: This is sample content, from site/sample/page/home.yaml. Change a word, and see it in a preview before it is published.
    button: { to: "doc:page/about", text: See how it is made }
  - slice: cards
    heading: Three steps to a live site
    cards:
      - title: Shape it
        text: Each section is a slice, a folder with a model, a React component and its styles.
      - title: Fill it
        text: Connect a Prismic repository, and editors write and preview pages without a developer.
      - title: Publish it
        text: Every publish becomes plain files on a host of your choice, and any of them can be rolled back.
