title: Benefit check
thank_you: doc:thank_you/request
timing: submit
fields:
  - name: name
    label: Full name
    validation: required
    autocomplete: name
  - name: birth_date
    label: Date of birth
    help: For example, 3/15/1950.
    validation: bail|required|date|after:1900-01-01|before
    autocomplete: bday
  - name: zip
    label: ZIP code
    validation: ^required|complete
    masks: "##### | #####-####"
    message: Enter a ZIP code of 5 digits, like 02134.
    autocomplete: postal-code
  - name: plan
    label: Health plan
    help: The name on the front of your insurance card.
    validation: required
  - name: member_id
    label: Member ID
    help: Also on your card. It helps us find your benefit sooner.
    validation: optional|max:30,length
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
    label: Check my benefit
    help: Checking is free, and commits you to nothing.
