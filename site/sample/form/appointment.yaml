title: Appointment request
thank_you: doc:thank_you/request
timing: submit
fields:
  - name: location
    label: Location
    validation: required
    from_address: true
    in_inbox_row: true
  - name: name
    label: Full name
    validation: required
    autocomplete: name
    in_inbox_row: true
  - type: checkbox
    name: times
    label: When suits you?
    options: Weekday mornings | Weekday afternoons | Saturdays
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
    label: Request an appointment
    help: Nothing is booked until we have agreed on a time with you.
