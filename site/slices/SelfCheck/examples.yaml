- name: Eight questions
  slice: self_check
  heading: How is your hearing, day to day?
  intro: First rule out five urgent signs. Then think about the last few months, and answer eight short questions. If you wear hearing aids, answer for when you have them in.
  anchor: self-check
  urgent_heading: When not to wait
  urgent: |
    **Hearing that drops suddenly, in one ear or both, needs urgent care.** See a doctor today, or go to an emergency room.

    See a doctor today, too, if you have ear pain, fluid from an ear, dizziness, or one ear that hears much less than the other.
  urgent_questions:
    - question: Has your hearing dropped suddenly, over a few hours or days?
    - question: Does one ear hear much less than the other?
    - question: Do you have pain in an ear?
    - question: Is fluid, pus or blood coming from an ear?
    - question: Have you been dizzy, or felt the room spin?
  urgent_title: See a doctor today
  urgent_advice: Some causes of these signs can be treated only if they are caught early. Call your doctor now. If no one can see you today, go to urgent care or an emergency room. Do not wait for a hearing exam.
  reminder: See a doctor today if your hearing drops suddenly or in one ear, or if you have ear pain, fluid from an ear, or dizziness.
  questions:
    - question: Have you laughed along with a joke because you did not catch the ending?
    - question: Do you turn on captions to follow programs that you used to follow without them?
    - question: Have you missed a doorbell, a kitchen timer or a turn signal that someone else heard?
    - question: Do you lose the thread when someone talks to you from another room?
    - question: Do you mix up words that sound alike, such as “fifteen” and “fifty”?
    - question: Are small children harder to understand than they used to be?
    - question: Do you put off a call and send a message, so that you will not miss anything?
    - question: Does an hour of listening leave you more tired than it once did?
  results:
    - from: 0
      title: Nothing here points to hearing trouble
      advice: Hearing can change too slowly to notice, and only an exam can measure it. If you or someone close to you has doubts, book one anyway.
      link: { to: "doc:articles/first-hearing-exam", text: Read what an exam involves }
    - from: 1
      title: Keep an eye on it
      advice: Everyone misses things now and then. Mention these moments at your next checkup, or book a hearing exam so that you have a starting point to compare with later.
      link: { to: "doc:articles/first-hearing-exam", text: Read what an exam involves }
    - from: 3
      title: A hearing exam is a good next step
      advice: Listening seems to take real effort in several parts of your day. The cause may be as simple as earwax. An exam can tell you what is going on, and it does not commit you to anything.
      link: { to: "doc:provider_network", text: Find a provider near you }
  note: |
    We wrote these questions to help you reflect; they have not been clinically validated. The National Institute on Deafness and Other Communication Disorders has [its own questions for adults under 65](https://www.nidcd.nih.gov/health/do-you-need-hearing-test).
