title: Plan proposal
thank_you: doc:thank_you/request
timing: blur
fields:
  - name: organization
    label: Health plan
    validation: required
    autocomplete: organization
    in_inbox_row: true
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
  - type: checkbox
    name: lines
    label: Lines of business
    help: Choose all that apply.
    options: Medicare Advantage | Commercial | Medicaid
    validation: required
  - name: lives
    label: Covered lives
    help: An estimate is fine.
    validation: bail|required|number|integer|min:1
  - type: slider
    name: allowance
    label: Allowance per ear, in dollars
    help: Type an amount or move the slider.
    validation: optional|^number|integer
    validation_name: allowance
    minimum: 0
    limit: 3000
    step: 100
  - name: start_date
    label: Preferred start date
    help: Month, day and four-digit year, like 1/15/2030.
    validation: optional|^date|after
    message: Enter a date in the future, with a four-digit year, like 1/15/2030.
  - type: textarea
    name: notes
    label: Anything else we should know
  - type: button
    name: send
    label: Request a proposal
    help: We use your answers only to reply to you.
