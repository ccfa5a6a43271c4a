# Builds a pull request with the published content, and puts its problems and changes in the run's summary.
# It has no deploy secret and cannot write to the repository.
name: Pull request

on:
  pull_request:

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - uses: actions/cache/restore@v4
        with:
          path: content-cache/store/tmp
          key: build-
          restore-keys: build-
      - name: Build
        run: npx --no -- site publish --dry-run
        env:
          SITE_TARGET: ${{ vars.SITE_TARGET }}
          SITE_KEEP_GOING: ${{ vars.SITE_KEEP_GOING }}
          SITE_STORE_BRANCH: ${{ vars.SITE_STORE_BRANCH }}
          PRISMIC_ENDPOINT: ${{ vars.PRISMIC_ENDPOINT }}
          PRISMIC_ACCESS_TOKEN: ${{ secrets.PRISMIC_ACCESS_TOKEN }}
