rules:
  # These actions are pinned to release tags, which Dependabot keeps current. Any other needs a commit.
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
        "*": hash-pin
  # `./` is meant: the install action comes from the default branch's checkout, as does the code that it installs.
  self-repository:
    ignore: [gate.yml, pages.yml, reproduce.yml, review.yml, tests.yml]
