title: Blue365 member request
thank_you: doc:partner_thank_you/blue365
timing: submit
fields:
  - name: name
    label: Full name
    validation: required
    autocomplete: name
  - name: zip
    label: ZIP code
    validation: ^required|complete
    masks: "##### | #####-####"
    message: Enter a ZIP code of 5 digits, like 02134.
    autocomplete: postal-code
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
    label: Send my request
    help: Asking is free, and commits you to nothing.
