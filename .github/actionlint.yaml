paths:
  .github/workflows/publish.yml:
    ignore:
      # GitHub has had this key since May 2026, and actionlint 1.7.12 does not know it. A test checks its value.
      - 'unexpected key "queue" for "concurrency" section'
