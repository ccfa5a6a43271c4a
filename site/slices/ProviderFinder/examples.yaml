- name: Search by ZIP code
  slice: provider_finder
  heading: Find a provider near you
  intro: Enter a ZIP code to see the closest audiologists and hearing aid specialists, the languages they speak, and whether you can get in without steps.
  anchor: find-a-provider
  hint: The providers here are fictional. Try 10001 or 60601.
  no_results: Contact us and we will look for someone closer to you.
  help: |
    Would you rather have us look? [Contact us](doc:contact) by form, email, phone or TTY 711. Please check your benefit before you book.
