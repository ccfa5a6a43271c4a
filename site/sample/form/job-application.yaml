title: Job application
thank_you: doc:thank_you/application
timing: blur
fields:
  - name: name
    label: Full name
    validation: required
    autocomplete: name
    in_inbox_row: true
  - type: email
    name: email
    label: Email address
    validation: ^required|email
    autocomplete: email
  - type: tel
    name: phone
    label: Phone number
    validation: optional|complete
    masks: "(###) ###-####"
    message: Enter a 10-digit US number, like 202‑555‑0143.
    autocomplete: tel
  - name: position
    label: Position
    help: The opening you are applying for, or the kind of work you want.
    validation: required
    from_address: true
    in_inbox_row: true
  - type: file
    name: resume
    label: Résumé or CV
    validation: ^required|mime:application/pdf,application/msword,application/vnd.openxmlformats-officedocument.wordprocessingml.document,application/vnd.oasis.opendocument.text
    message: Choose a PDF, Word or OpenDocument file.
  - type: textarea
    name: note
    label: Note to the hiring team
    help: Tell us here if you would like captions, an interpreter or anything else for an interview.
  - type: button
    name: send
    label: Send my application
    help: We use your answers only to consider your application.
