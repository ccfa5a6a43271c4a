title: "Does Medicare pay for hearing aids?"
date: 2026-10-13
published: 2026-10-13
category: Benefits
summary: "Original Medicare does not, but most Medicare Advantage plans include a hearing benefit. Six questions show what yours is worth."
image:
  src: /images/articles/medicare-and-hearing-aids.svg
  alt: "A magnifying glass over an insurance card reveals a sound wave"
related:
  - article: doc:articles/copay-allowance-or-discount
  - article: doc:articles/over-the-counter-or-prescription
  - article: doc:articles/first-hearing-exam
body: |
  The answer depends on which kind of Medicare you have. It is worth finding out before you book a fitting, and again each year when you review your coverage.

  ## Original Medicare

  Original Medicare excludes hearing aids and most of the services that go with them, as a 2024 paper in JAMA Health Forum notes. An exam that a doctor orders to look into a medical problem is a separate matter, so ask your doctor’s office how it will be billed.

  The gap touches a great many people. The health policy organization KFF found that 44 percent of people with Medicare reported difficulty hearing in 2019. Those who used hearing care in 2018 paid an average of $914 out of their own pockets.

  ## Medicare Advantage

  Medicare Advantage plans are run by private insurers and may add benefits of their own. Nearly all add something for hearing. According to KFF, at least 97 percent of individual plans offered a hearing benefit in 2025.

  But “a hearing benefit” can mean many things. One plan pays for an exam and little else. Another covers most of the cost of two aids. The brochure may use the same words for both.

  ## Six questions to ask

  Look under “hearing services” in your plan’s Evidence of Coverage, or put these questions to the plan in writing:

  1. **What do I pay for the exam and the fitting?** They may be listed apart from the aids.
  2. **Is it a copay or an allowance?** With a copay, your share is fixed. With an allowance, the plan’s share is.
  3. **Is that for each ear, or for both?** The same figure can be worth half as much.
  4. **How often can I use it?** Ask when the clock starts, too.
  5. **Where must I go?** Many plans pay only if you use their network and book through it.
  6. **What comes with the aids?** Ask about follow-up visits, the trial period, repairs and loss.

  Once you have the figures, our [cost estimate](/hearing-aids#estimate) does the arithmetic.

  ## Ask before you buy

  The costly mistake is to buy hearing aids first and send in the receipt afterward. If your plan requires its own network, it may pay nothing. One message beforehand settles the matter.

  ## Other places to look

  A former employer or a union may offer hearing coverage to retirees. Veterans can ask the Department of Veterans Affairs. Medicaid covers hearing aids for adults in some states. Your State Health Insurance Assistance Program can go through the choices with you at no charge.

  Hearing is only one part of a health plan, so weigh your doctors and your prescriptions before you switch for the sake of it. This article is general information. Benefits vary by plan, and we are not connected with or endorsed by the federal Medicare program.
