title: "Sudden hearing loss cannot wait"
date: 2026-01-20
published: 2026-01-20
category: Hearing health
summary: "If you have lost hearing in one ear or both, all at once or over a few days, see a doctor today. It is easy to mistake for wax or a cold."
image:
  src: /images/articles/sudden-hearing-loss.svg
  alt: "A sound wave stops short beside an alarm clock"
related:
  - article: doc:articles/living-with-tinnitus
  - article: doc:articles/first-hearing-exam
  - article: doc:articles/reading-your-audiogram
body: |
  **If your hearing has dropped suddenly, in one ear or both, get medical care today.** Contact your doctor, or go to urgent care or an emergency room. Do not wait for a routine hearing exam, and do not wait to hear from us about your benefit.

  Most hearing loss arrives so slowly that there is time to think it over. This kind is different. The National Institute on Deafness and Other Communication Disorders advises treating sudden deafness as a medical emergency.

  ## When you cannot hear out of one ear

  Sudden loss usually affects one ear, left or right, and it often does not hurt. You might notice that:

  - You wake up and one ear seems switched off.
  - The phone sounds faint or tinny on one side.
  - An ear feels full, as it does on an airplane, and will not clear.
  - A loud ringing has started, perhaps after a pop.
  - You feel dizzy or unsteady as well.

  ## Why people wait

  A blocked feeling suggests wax, allergies or a cold, so it seems sensible to give it a week. Sometimes it is only wax. But the same feeling can come from the inner ear, and you cannot tell the difference at home.

  When the inner ear is the cause, treatment has its best chance if it starts early. Nobody will think that you wasted their time if the answer turns out to be simple.

  ## What to say

  Words matter at a busy front desk. “My ear is blocked” may get you an appointment next month. Say or write this instead:

  **“I have sudden hearing loss. It started on this day, and I need to be seen today.”**

  If phone calls are hard, ask someone to call for you, use the 711 relay service, or go in person. Bring a list of your medicines. If you are dizzy, do not drive.

  ## When to call 911

  Call 911 if the hearing loss comes with a drooping face, weakness or numbness, slurred speech, trouble seeing or walking, or a severe headache. These can be signs of a stroke. Do the same after a serious blow to the head. Remember that 711 is a relay service and not an emergency line.

  ## What the doctor may do

  The doctor will look for wax, fluid or infection. If there is none, you should have a hearing test quickly, and you may be sent to an ear, nose and throat specialist. Steroid medicine is a common treatment. A scan or blood tests may follow, although often no cause is found.

  If some days have already gone by, go anyway.

  ## Afterward

  Some people recover all of their hearing, some recover part, and some do not. Keep your follow-up visits. If a loss remains, an audiologist can show you devices made for hearing with one good ear. That is the time to [look at your hearing benefit](doc:members), and we will be glad to help.
