# Measures a published submission's setup again, and opens the pull request that marks its row as reproduced.
# Only someone with write access can start it. The job that runs the stranger's setup has no token that can write,
# and the job that writes has no provider key and runs no agent.
name: Reproduce

on:
  workflow_dispatch:
    inputs:
      submission:
        description: A published run that shares its setup, as SUBMITTER/RUN-ID
        required: true
      max_cost:
        description: Stop once the model has cost this many US dollars
        required: true
        default: "20"
      price:
        description: IN,OUT dollars for a million tokens, if the model's price is not known
        required: false
      resume:
        description: Finish the last attempt at this submission, which stopped early
        type: boolean
        default: false

permissions: {}

concurrency:
  group: reproduce-${{ inputs.submission }}
  cancel-in-progress: false

jobs:
  measure:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 360
    environment: reproduction # It holds the provider keys, and admits only the default branch.
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
      - uses: ./.github/actions/sandbox
      - name: Install Hermes
        run: .ci/tools hermes
      # A cache and not an artifact, since a pull request can write no cache that the default branch reads.
      - if: inputs.resume
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/run
          key: reproduce-${{ inputs.submission }}@${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: reproduce-${{ inputs.submission }}@
          fail-on-cache-miss: true
      - name: Measure
        timeout-minutes: 335 # It leaves the job time to keep the run.
        run: >-
          .venv/bin/hermesbench reproduce "submissions/$SUBMISSION" --root "$RUNNER_TEMP/result"
          "$OUT_OR_RESUME" "$RUNNER_TEMP/run"
          --max-cost "$MAX_COST" ${PRICE:+--price "$PRICE"} ${PROVIDER_URL:+--provider-url "$PROVIDER_URL"}
        env:
          SUBMISSION: ${{ inputs.submission }}
          OUT_OR_RESUME: ${{ inputs.resume && '--resume' || '--out' }}
          MAX_COST: ${{ inputs.max_cost }}
          PRICE: ${{ inputs.price }}
          HERMES_BENCH_HERMES_BIN: .tools/bin/hermes
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}
          DEEPSEEK_API_KEY: ${{ secrets.DEEPSEEK_API_KEY }}
          PROVIDER_URL: ${{ vars.PROVIDER_URL }}
          HERMES_BENCH_PROVIDER_API_KEY: ${{ secrets.PROVIDER_API_KEY }}
      - name: Keep the trials that were paid for
        if: always()
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/run
          key: reproduce-${{ inputs.submission }}@${{ github.run_id }}-${{ github.run_attempt }}
      - uses: actions/upload-artifact@v5
        with:
          name: reproduction
          path: ${{ runner.temp }}/result
          if-no-files-found: error

  publish:
    needs: measure
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to push the branch
      issues: write # to create the labels on first use
      pull-requests: write # to open the pull request and comment
      statuses: write # to set hermesbench/review
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/install
      # Outside the checkout, so that nothing in it can stand in for code.
      - uses: actions/download-artifact@v6
        with:
          name: reproduction
          path: ${{ runner.temp }}/result
      # A pull request that this token opens starts no workflow, so its review is posted here.
      - name: Open the pull request
        shell: bash
        run: |
          opened=$(.venv/bin/hermesbench submit "$RUNNER_TEMP"/result/reproductions/*/* --pr --repo "$GITHUB_REPOSITORY")
          echo "$opened"
          .venv/bin/hermesbench review --pr "${opened##*/}" --repo "$GITHUB_REPOSITORY" --post
        env:
          GH_TOKEN: ${{ github.token }}
