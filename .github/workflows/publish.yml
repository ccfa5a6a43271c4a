# Builds the site from Prismic and deploys it. docs/deploying.md explains the variables and secrets.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      snapshot:
        description: Roll back to this snapshot id, or to "previous". Leave empty for the current content.
      force:
        description: Publish even if more than half of the documents are gone.
        type: boolean
        default: false
      master_ref:
        description: Set by the webhook relay. Leave empty.
  schedule:
    - cron: "17 6 * * *" # Only checks the live site.

# One run at a time, in order. Without `queue`, GitHub drops a waiting run when another arrives, even a rollback.
concurrency:
  group: publish
  cancel-in-progress: false
  queue: max

permissions:
  contents: read

jobs:
  publish:
    if: vars.SITE_TARGET != '' && github.event_name != 'schedule'
    permissions:
      contents: write # For the store's branch.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.repository.default_branch }}
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # Only what can be made again. Snapshots are kept on a branch, because this cache forgets.
      - uses: actions/cache@v4
        with:
          path: content-cache/store/tmp
          key: build-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: build-
      - name: Build and deploy
        run: npx --no -- site publish
        env:
          SITE_SNAPSHOT: ${{ inputs.snapshot }}
          SITE_FORCE: ${{ inputs.force }}
          SITE_MASTER_REF: ${{ inputs.master_ref }}
          SITE_TARGET: ${{ vars.SITE_TARGET }}
          SITE_DEPLOY_COMMAND: ${{ vars.SITE_DEPLOY_COMMAND }}
          SITE_KEEP_GOING: ${{ vars.SITE_KEEP_GOING }}
          SITE_KEEP_SNAPSHOTS: ${{ vars.SITE_KEEP_SNAPSHOTS }}
          SITE_STORE_BRANCH: ${{ vars.SITE_STORE_BRANCH }}
          SITE_WAIT_SECONDS: ${{ vars.SITE_WAIT_SECONDS }}
          PRISMIC_ENDPOINT: ${{ vars.PRISMIC_ENDPOINT }}
          PRISMIC_ACCESS_TOKEN: ${{ secrets.PRISMIC_ACCESS_TOKEN }}
          SITE_DEPLOY_KEY: ${{ secrets.SITE_DEPLOY_KEY }}
          NETLIFY_AUTH_TOKEN: ${{ secrets.NETLIFY_AUTH_TOKEN }}
          NETLIFY_SITE_ID: ${{ secrets.NETLIFY_SITE_ID }}
          VERCEL_TOKEN: ${{ secrets.VERCEL_TOKEN }}
          VERCEL_ORG_ID: ${{ secrets.VERCEL_ORG_ID }}
          VERCEL_PROJECT_ID: ${{ secrets.VERCEL_PROJECT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
          CLOUDFLARE_ACCOUNT_ID: ${{ secrets.CLOUDFLARE_ACCOUNT_ID }}

  # A relay that cannot reach GitHub starts no run, so no run would fail. This notices.
  watch:
    if: vars.SITE_URL != '' && github.event_name == 'schedule'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx --no -- site doctor --url
        env:
          SITE_URL: ${{ vars.SITE_URL }}
          PRISMIC_WEBHOOK_SECRET: ${{ secrets.PRISMIC_WEBHOOK_SECRET }}

  # Nobody is watching a run that a webhook started. A failure opens an issue, and the next success closes it.
  tell:
    needs: [publish, watch]
    if: always() && (needs.publish.result != 'skipped' || needs.watch.result != 'skipped')
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      issues: write
    steps:
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TITLE: ${{ github.event_name == 'schedule' && 'The live site failed its check' || 'Publishing failed' }}
          SUCCEEDED: ${{ contains(needs.*.result, 'success') }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          MENTION: ${{ vars.SITE_MENTION }}
        run: |
          issue=$(gh issue list --app github-actions --json number,title --jq 'map(select(.title == env.TITLE))[0].number // empty')
          if [ "$SUCCEEDED" = true ]; then
            [ -z "$issue" ] || gh issue close "$issue" --comment "It works again: $RUN"
          elif [ -z "$issue" ]; then
            gh issue create --title "$TITLE" --body "$RUN says why. $MENTION"
          else
            gh issue comment "$issue" --body "It failed again: $RUN"
          fi
