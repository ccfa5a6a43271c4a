title: Members
summary: Find out what your hearing benefit covers, what you would pay, and how to book an exam near you.
slices:
  - slice: hero
    eyebrow: For members
    heading: Make the most of your hearing benefit.
    intro: We check your coverage, book your exam and tell you the price before you decide anything.
    links:
      - { to: "#form", text: Check your benefit }
      - { to: "#questions", text: Common questions }
    image:
      { src: /images/art/member.svg, alt: "A smiling man with a hearing aid, beside a benefit card with a check mark" }
    tone: Mist
  - slice: features
    heading: What comes with your hearing aids
    intro: Plans differ in what they pay. These are included with all of them.
    features:
      - {
          icon: ear,
          title: A full hearing exam,
          text: With a licensed audiologist or hearing aid specialist in our network.,
        }
      - {
          icon: calendar,
          title: A 60-day trial,
          text: Return your hearing aids for any reason and get back what you paid for them.,
        }
      - {
          icon: people,
          title: A year of visits,
          text: "Go back for adjustments as often as you need, at no extra charge.",
        }
      - {
          icon: shield,
          title: A three-year warranty,
          text: "Covers repairs, and one replacement for each aid that is lost or damaged.",
        }
      - { icon: wave, title: Power to get started, text: "A charger, or a first year’s supply of batteries." }
      - {
          icon: tag,
          title: One written price,
          text: "You see the whole cost before you order, with no fitting fee added later.",
        }
  - slice: video_player
    heading: How it works, in twenty seconds
    file: media:/video/three-steps.mp4
    captions: media:/video/three-steps.vtt
    poster: { src: /video/three-steps.webp, alt: "Your benefit, in three steps" }
    transcript: |
      *Four drawings appear in turn, with a computer-generated voice.*

      *Two women talk and laugh.* Here is how to use your hearing benefit, in three steps.

      *A man beside his benefit card.* First, tell us your plan. We explain what it pays.

      *A man listens through headphones.* Second, have a hearing exam close to home.

      *A hearing aid.* Third, if hearing aids would help, try them for sixty days.
    tone: Sand
  - slice: text_with_image
    eyebrow: For family and friends
    heading: Helping someone else?
    body: You can arrange everything for a parent, partner or friend, with their permission. Come to the exam too, since a familiar voice makes the fitting more useful.
    links: { to: "doc:who_we_serve/caregivers", text: Read our guide for caregivers }
    image: { src: /images/art/family.svg, alt: "A woman with a hearing aid leans toward her daughter" }
  - slice: form
    heading: Check your benefit
    intro: Have your insurance card handy. We reply within one business day, in the way you choose.
    form: doc:form/benefit-check
  - slice: accordion
    heading: Questions members ask
    anchor: questions
    questions:
      - question: Does Medicare pay for hearing aids?
        answer: Original Medicare does not. Most Medicare Advantage plans include a hearing benefit, and so do some employer and union plans. We can look yours up.
      - question: What will I pay?
        answer: Your plan sets a copay for each hearing aid, an allowance toward the price, or a discount. [Estimate your cost](/hearing-aids#estimate), then ask us for the exact amount.
      - question: What is not covered?
        answer: Hearing aids bought outside our network, most accessories, and visits after the first year. Surgery and cochlear implants come under your medical benefit.
      - question: Do I need a referral from my doctor?
        answer: Usually not. If your plan asks for one, we tell you when we check your benefit.
      - question: Can I keep my current audiologist?
        answer: Yes, if they are [in our network](doc:provider_network). If not, tell us their name and we will invite them to join.
      - question: What if I don’t like my hearing aids?
        answer: Go back to your provider first, because a small adjustment often solves it. If it doesn’t, exchange or return them within 60 days.
