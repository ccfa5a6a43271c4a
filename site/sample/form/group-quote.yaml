title: Union or employer quote
thank_you: doc:thank_you/request
timing: blur
fields:
  - name: organization
    label: Organization
    validation: required
    autocomplete: organization
    in_inbox_row: true
  - type: radio
    name: kind
    label: Kind of group
    options: Union or trust fund | Employer | Broker or consultant
    validation: required
  - type: slider
    name: people
    label: Number of people to cover
    help: Type a number or move the slider. For more than 20,000, choose 20,000 and tell us below.
    validation: bail|required|number|integer
    validation_name: number of people
    minimum: 10
    limit: 20000
    step: 10
  - type: checkbox
    name: covers
    label: Who should be covered?
    options: Active workers | Retirees | Their families
  - name: name
    label: Your name
    validation: required
    autocomplete: name
    in_inbox_row: true
  - type: email
    name: email
    label: Work email
    validation: ^required|email
    autocomplete: email
    validation_name: work email
  - type: tel
    name: phone
    label: Phone number
    validation: optional|complete
    masks: "(###) ###-####"
    message: Enter a 10-digit US number, like 202‑555‑0143.
    autocomplete: tel
  - type: textarea
    name: notes
    label: Anything else we should know
  - type: button
    name: send
    label: Request a quote
    help: We use your answers only to reply to you.
