name: Tests

on:
  pull_request:
  push:
    branches: [main]
    paths-ignore: ["submissions/*/**", "reproductions/*/**"]

permissions: {}

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      # .ci/tools installs gh and actionlint with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: ./.github/actions/sandbox
      - run: .ci/run
