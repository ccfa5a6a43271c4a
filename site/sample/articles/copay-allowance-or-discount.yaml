title: "Copay, allowance or discount: what each one means for you"
date: 2026-02-10
published: 2026-02-10
category: Benefits
summary: "Hearing benefits come in three shapes. We follow one pair of hearing aids through each to show who pays what."
image:
  src: /images/articles/copay-allowance-or-discount.svg
  alt: "Three stacks of coins, marked with an equals sign, a plus sign and a percent sign"
related:
  - article: doc:articles/medicare-and-hearing-aids
  - article: doc:articles/why-hearing-benefits-go-unused
  - article: doc:articles/hearing-benefits-for-union-funds
body: |
  Two neighbors can both have “hearing aid coverage,” choose the same aids, and pay very different bills. The reason is usually the shape of the benefit. There are three common shapes, and your plan’s summary will use one of these words.

  To compare them, imagine a pair of aids priced at $1,500 each, or $3,000 together. **All of the prices here are made up**, to keep the arithmetic easy.

  ## A copay fixes your share

  You pay a set amount for each aid, and the plan takes care of the rest. With a copay of $700, two aids cost you $1,400.

  Plans often have several copays, one for each level of technology, and a list of the models that qualify. The strength of a copay is that you know your bill before you walk in. The limit is that a model outside the list may not be covered at all.

  ## An allowance fixes the plan’s share

  The plan pays up to a set amount, and you pay whatever is left. With an allowance of $1,000 for each ear, the plan pays $2,000 and you pay $1,000.

  Read the small words with care. If that $1,000 is for both ears together, you pay $2,000. And if you choose aids that cost less than the allowance, you pay nothing, but you should not expect the difference back.

  An allowance tends to give you more choice. It also leaves you to judge whether a price is fair, so ask for it in writing.

  ## A discount lowers the price

  The plan pays nothing, but it has agreed on lower prices with certain providers. If the agreed price is $1,200 an aid, you pay $2,400.

  A discount is not insurance. It can still be worth having, and it is sometimes open to relatives. Compare the final price with others, and pay no attention to the size of the markdown.

  ## Look at what is included

  Hearing aids need adjusting, especially in the first months. A low price without follow-up care can cost more in the end than a higher one with it. Whatever the shape of your benefit, ask whether the price includes:

  - The exam, the fitting and later adjustments.
  - A trial period, and whether there is a fee for returns.
  - Repairs, and replacement if an aid is lost.
  - Earmolds, batteries or a charger.

  ## Try your own numbers

  Our [cost estimate](/hearing-aids#estimate) works out a copay, an allowance or a discount for one aid or two. It is only a guide, so confirm the amount with your plan before you order.

  If you are choosing a benefit for other people, the trade is the same one seen from the other side. A copay gives members certainty, an allowance gives the budget certainty, and a discount costs the sponsor least and helps the member least. Our page for [health plans](doc:hearing_benefit_plans) goes further.
