# For a repository that holds a Hermes profile: SOUL.md, config.yaml and skills/ at its root.
# Copy this file to .github/workflows/. It measures each pull request against its base, and fails on a real drop.
#
# In the repository's settings, add your provider's key as a secret, and HERMESBENCH_SOURCE as a variable:
# what `pip install` takes, such as git+https://github.com/OWNER/NAME@COMMIT.
name: HermesBench

on:
  pull_request:
    paths: [SOUL.md, config.yaml, "skills/**"]

permissions: {}

concurrency:
  group: hermesbench-${{ github.event.pull_request.number }}
  cancel-in-progress: true

env:
  # What to measure, and the most that each of the two runs may spend. For a model whose price is unknown, add --price.
  # A run that the limit cuts short fails the job, so choose it with `hermesbench run --dry-run` and these flags.
  RUN_FLAGS: --world sample --full-bundle --max-cost 5
  COMPARE_FLAGS: --fail-on-regression --max-drop 20 --min-score 50

jobs:
  measure:
    # A fork's pull request gets no secrets, so it cannot be measured.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The checkout is the pull request merged into its base, so its first parent is the base.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install
        env:
          SOURCE: ${{ vars.HERMESBENCH_SOURCE }}
        run: |
          python -m venv "$RUNNER_TEMP/hermes"
          "$RUNNER_TEMP/hermes/bin/pip" install 'hermes-agent[mcp]==0.19.0'
          echo "HERMES_BENCH_HERMES_BIN=$RUNNER_TEMP/hermes/bin/hermes" >> "$GITHUB_ENV"
          pip install "${SOURCE:?Add the variable HERMESBENCH_SOURCE to the repository}"
      - name: Measure the base and the change
        env:
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
        run: |
          export HERMES_HOME="$RUNNER_TEMP/home"
          read -ra flags <<< "$RUN_FLAGS"
          mkdir -p "$HERMES_HOME"
          measure() {
            # The history stays, so that `compare` can show what changed.
            find "$HERMES_HOME" -mindepth 1 -maxdepth 1 ! -name hermesbench ! -name hermesbench.db -exec rm -rf {} +
            git archive "$2" | tar -x -C "$HERMES_HOME"
            hermesbench run "${flags[@]}" --label "$1" --out "$RUNNER_TEMP/runs/$1"
          }
          measure base HEAD^1
          measure change HEAD
      - name: Compare
        run: |
          export HERMES_HOME="$RUNNER_TEMP/home"
          read -ra flags <<< "$COMPARE_FLAGS"
          status=0
          hermesbench compare base change "${flags[@]}" > "$RUNNER_TEMP/comparison.txt" 2>&1 || status=$?
          cat "$RUNNER_TEMP/comparison.txt"
          sed 's/^/    /' "$RUNNER_TEMP/comparison.txt" >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
