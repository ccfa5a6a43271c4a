title: Provider application
thank_you: doc:thank_you/application
timing: blur
fields:
  - name: practice
    label: Practice name
    validation: required
    autocomplete: organization
    in_inbox_row: true
  - type: url
    name: website
    label: Website
    validation: optional|url
    autocomplete: url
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
  - type: radio
    name: profession
    label: Profession
    options: Audiologist | Hearing instrument specialist | Physician
    validation: required
  - name: npi
    label: National Provider Identifier (NPI)
    validation: ^required|complete
    masks: "##########"
    validation_name: NPI
    message: Enter the 10 digits of your NPI.
  - type: select
    name: license_state
    label: State of license
    options: Alabama | Alaska | Arizona | Arkansas | California | Colorado | Connecticut | Delaware | District of
      Columbia | Florida | Georgia | Hawaii | Idaho | Illinois | Indiana | Iowa | Kansas | Kentucky | Louisiana
      | Maine | Maryland | Massachusetts | Michigan | Minnesota | Mississippi | Missouri | Montana | Nebraska |
      Nevada | New Hampshire | New Jersey | New Mexico | New York | North Carolina | North Dakota | Ohio | Oklahoma
      | Oregon | Pennsylvania | Puerto Rico | Rhode Island | South Carolina | South Dakota | Tennessee | Texas |
      Utah | Vermont | Virginia | Washington | West Virginia | Wisconsin | Wyoming
    validation: required
  - type: file
    name: license
    label: Copy of your license
    help: A scan or a clear photo.
    validation: ^required|mime:application/pdf,image/*
    validation_name: a copy of your license
    message: Choose a PDF or a photo.
    limit: 2
  - type: group
    name: locations
    label: Location
    help: Add each office where you see patients, up to 10.
    minimum: 1
    limit: 10
  - name: street
    label: Street address
    validation: required
    group: locations
  - name: city
    label: City
    validation: required
    group: locations
  - name: zip
    label: ZIP code
    validation: ^required|complete
    masks: "##### | #####-####"
    message: Enter a ZIP code of 5 digits, like 02134.
    group: locations
  - type: checkbox
    name: step_free
    label: The entrance has no steps
    group: locations
  - type: checkbox
    name: accurate
    label: I confirm that this application is accurate.
    validation: accepted
    validation_name: statement that this application is accurate
  - type: button
    name: send
    label: Send my application
    help: We use your answers only to review your application.
