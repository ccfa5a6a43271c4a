title: Mistake in a listing
timing: submit
fields:
  - name: location
    label: Location
    validation: required
    from_address: true
    in_inbox_row: true
  - type: checkbox
    name: wrong
    label: What is wrong?
    options: The address | The phone number | The hours | It has closed | It does not take my plan | Something else
    validation: required
  - type: textarea
    name: correction
    label: What should it say?
  - type: email
    name: email
    label: Email address
    help: Only if you would like a reply.
    validation: optional|email
    autocomplete: email
  - type: button
    name: send
    label: Report the mistake
