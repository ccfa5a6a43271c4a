title: How we are paid
summary: Where the money goes when you use a hearing benefit, and why nobody gains by selling you more.
image: { src: /images/art/plans.svg, alt: "A benefit card above a rising bar chart, with a wren on the tallest bar" }
position: 2
slices:
  - slice: rich_text
    heading: Follow the money
    body: A hearing benefit manager stands between your plan, your provider and the companies that make hearing aids. You should know what each of us gets.
    table_caption: Who is paid, and for what
    table:
      - [Who, Is paid by, For, More for a costlier model?]
      - [Your provider, Us, "The exam, the fitting and a year of visits", "No"]
      - [The maker, Us, The hearing aids and their warranty, "Yes"]
      - [Our company, Your plan and your share of the price, Running the benefit, "No"]
  - slice: call_to_action
    heading: See what you would pay
    intro: Try your plan’s copay, allowance or discount in our estimate.
    links: { to: "/hearing-aids#estimate", text: Estimate your cost }
