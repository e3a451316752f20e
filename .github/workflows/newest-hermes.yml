# Most people install Hermes from git. This tells a maintainer when its newest source breaks HermesBench.
name: Newest Hermes

on:
  schedule:
    - cron: "17 5 * * 1,4"
  workflow_dispatch:

permissions: {}

concurrency:
  group: newest-hermes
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
      - uses: actions/checkout@v7
        with:
          repository: NousResearch/hermes-agent
          path: .tools/hermes-source
          persist-credentials: false
      # No cache is restored or saved, since this job runs code that nobody here has reviewed.
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install Hermes, on the Python that it asks for
        run: |
          pipx run uv sync --project .tools/hermes-source --extra mcp
          pipx run uv pip install --python .tools/hermes-source/.venv aiohttp
          mkdir .tools/bin
          ln -s ../hermes-source/.venv/bin/hermes .tools/bin/hermes
          git -C .tools/hermes-source log -1 --format='Hermes at %H, %cs' >> "$GITHUB_STEP_SUMMARY"
      - run: make .venv/.ready
      - run: >-
          .venv/bin/pytest -n auto tests/runner/targets/hermes tests/cli/test_sample_world.py
          tests/cli/test_month_with_hermes.py
