title: Privacy notice
summary: What this website learns about you, what stays in your browser, and the choices you have.
body: |
  **This is a sample for a fictional company. Have a lawyer review it before you publish it.** It describes how this website works. It is not a HIPAA notice of privacy practices.

  ## In short

  - You can read every page without telling us who you are.
  - Your self-check answers and cost estimates stay in your browser.
  - What you send in a form goes to our own database.
  - Analytics is off unless we turn it on, and never loads if your browser asks not to be tracked.

  ## When you read a page

  The company that hosts this site receives what any website does: your internet address, the kind of browser you use, and the files it asks for. It may keep these in a log. Pictures and files may come from Prismic, the service that stores our content, which then receives the same details.

  The site itself sets no cookies for visitors. Cookies are used only when our staff sign in or preview a draft. If part of a page fails to load, your browser notes the time until you close the tab, so that it does not reload over and over.

  ## When you use our tools

  **The hearing self-check and the cost estimate** run in your browser. Your answers are not sent to us or put in the page’s address.

  **The provider finder** also runs in your browser. It downloads a list of the ZIP codes that share your first two digits, and lists of the providers near you. Our host’s log can therefore show the general area you searched, but not your full ZIP code.

  **The site search** runs in your browser too. The words you search for are in the address of the results page, so our host’s log and your browser’s history can show them. That page has no analytics, and does not pass its address on to the next page you open.

  ## When you send a form

  Your answers, any files you attach and the time you sent them go to our own database. Staff must sign in to read them, and use them to deal with your request. The email that alerts our staff names the form and contains none of your answers.

  Agreeing to marketing calls or texts is always optional. You can withdraw that agreement at any time.

  If we turn on spam protection, forms use Google’s reCAPTCHA, which receives information about your browser and your visit.

  ## Analytics

  If we turn on Google Tag Manager, we tell it the title and address of each page you view, without anything after a question mark. We do not give it your form answers, self-check answers or ZIP code. A visit to a thank-you page does show that a form was sent. The services it loads may set cookies of their own.

  It does not load at all if your browser sends **Do Not Track** or **Global Privacy Control**.

  ## Videos and links

  A video hosted by another company loads only when you choose to play it. From then on, that company’s privacy policy applies, as it does when you follow a link to another site.

  ## Your choices

  You can ask what we hold about you, and ask us to correct or delete it. The law of your state may give you further rights. [Contact us](doc:contact) by form, email, phone or TTY 711.
