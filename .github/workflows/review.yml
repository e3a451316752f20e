# The comment, the label and the required status. Only the default branch is checked out and run; the pull
# request's commits are read as data, and nothing is taken from the Gate run but the fact that it ended.
name: Review

on: # zizmor: ignore[dangerous-triggers] A fork's pull request has no other safe way to a comment.
  workflow_run:
    workflows: [Gate]
    types: [completed]

permissions: {}

# Queued, not cancelled: a review that is cut short could leave a comment without its status.
concurrency:
  group: review-${{ github.event.workflow_run.head_repository.full_name }}-${{ github.event.workflow_run.head_branch }}
  cancel-in-progress: false

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      issues: write # to create the labels on first use
      pull-requests: write # to comment and label
      statuses: write # to set hermesbench/review
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: install
        uses: ./.github/actions/install
      # Restored and never saved, so nothing from an unmerged branch reaches the site's cache.
      - uses: actions/cache/restore@v5
        with:
          path: ~/.cache/hermesbench
          key: ${{ steps.install.outputs.cache-prefix }}${{ github.sha }}
          restore-keys: ${{ steps.install.outputs.cache-prefix }}
      - run: .venv/bin/hermesbench review --event "$GITHUB_EVENT_PATH" --post --format github
        env:
          GH_TOKEN: ${{ github.token }}
