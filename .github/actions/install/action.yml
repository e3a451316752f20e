name: Install HermesBench
description: Installs the checked-out HermesBench into .venv, with its pinned dependencies.
outputs:
  cache-prefix:
    description: Starts the key of the cache of verdicts and pages, whose entries hold only for this code.
    value: hermesbench-${{ steps.code.outputs.digest }}-
runs:
  using: composite
  steps:
    - id: code
      shell: bash
      env:
        DIGEST: ${{ hashFiles('runner/**', 'generator/**', 'data/**', 'schemas/**', 'site_src/**', 'requirements.txt') }}
      run: echo "digest=$DIGEST" >> "$GITHUB_OUTPUT"
    - uses: actions/setup-python@v7
      with:
        python-version: "3.12"
        cache: pip
    - shell: bash
      run: make .venv/.ready
