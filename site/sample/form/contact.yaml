title: Contact
thank_you: doc:thank_you/request
timing: submit
fields:
  - name: name
    label: Full name
    validation: required
    autocomplete: name
  - type: select
    name: role
    label: Which describes you best?
    options: Member or caregiver | Hearing care provider | Health plan | Union or employer | Someone else
    validation: required
  - type: textarea
    name: message
    label: Your message
    help: Please leave out medical details and your Medicare number.
    validation: required
  - type: radio
    name: reply_by
    label: How should we reach you?
    options: Email | Text message | Phone call | Relay call (TTY 711)
    validation: required
  - type: email
    name: email
    label: Email address
    validation: ^requiredIf:reply_by,Email|email
    autocomplete: email
    help: Needed if you chose email.
  - type: tel
    name: phone
    label: Phone number
    validation: ^requiredIf:reply_by,Text message,Phone call,Relay call (TTY 711)|^requiredIf:consent|complete
    masks: "(###) ###-####"
    message: Enter a 10-digit US number, like 202‑555‑0143.
    autocomplete: tel
    help: Needed if you chose a text or a call, or agree to them below.
  - type: consent
    name: consent
    label: Calls and texts
    help: Wrenfield Hearing may call or text me at the number above about hearing benefits and offers, including
      with an automatic dialer or a recorded voice. I do not have to agree in order to buy anything or to get a
      reply, and I can opt out at any time.
  - type: button
    name: send
    label: Send my message
    help: We use your answers only to reply to you.
