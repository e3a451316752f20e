# Quick feedback, with a read-only token. A pull request can replace this file, so its result proves nothing:
# the verdict that counts is computed again by review.yml, which starts when this workflow ends.
name: Gate

on:
  pull_request:
    # `edited` includes a change of the base branch.
    types: [opened, synchronize, reopened, edited]

permissions: {}

concurrency:
  group: gate-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          fetch-depth: 0
          persist-credentials: false
      - id: install
        uses: ./.github/actions/install
      - uses: actions/cache/restore@v5
        with:
          path: ~/.cache/hermesbench
          key: ${{ steps.install.outputs.cache-prefix }}${{ github.sha }}
          restore-keys: ${{ steps.install.outputs.cache-prefix }}
      - run: .venv/bin/hermesbench review --event "$GITHUB_EVENT_PATH" --format github
        env:
          GH_TOKEN: ${{ github.token }}
