site_name: HermesBench
site_description: A benchmark and verified leaderboard for whole Hermes Agent configurations

# The manual is site_src/docs/; the hook adds the boards, recipes, runs and profiles.
docs_dir: site_src
exclude_docs: |
  /dashboard/
  /hooks.py
  /templates/
  /theme/
  __pycache__/
hooks:
  - site_src/hooks.py

theme:
  name: material
  custom_dir: site_src/theme
  favicon: assets/icon.svg
  font: false # Web fonts would be an outside request.
  palette: false # assets/theme.css follows the reader's light or dark setting, with or without a script.
  features:
    - content.code.copy
    - navigation.sections

extra_css:
  - assets/theme.css
  - assets/site.css
  - assets/autonomy.css
  - assets/month.css
  - assets/toolcall.css
extra_javascript:
  - assets/evidence.js
  - path: assets/site.js
    type: module

markdown_extensions:
  - admonition
  - pymdownx.superfences
  - toc:
      permalink: true

nav:
  - docs/index.md
  - docs/start.md
  - Guides:
      - docs/readers.md
      - docs/setups.md
      - docs/contributors.md
      - docs/improving.md
      - docs/month-recipes.md
      - docs/local-suites.md
      - docs/tool-calling.md
      - docs/hardware.md
      - docs/autonomy.md
      - docs/research.md
      - docs/maintainers.md
  - How it works:
      - docs/month.md
      - docs/sample-world.md
      - docs/method.md
      - docs/hermes.md
      - docs/sandbox.md
      - docs/privacy.md
  - Reference:
      - docs/commands.md
      - docs/api.md
      - docs/variables.md
      - docs/formats.md
      - docs/gate-rules.md
      - docs/redaction.md
      - docs/autonomy-tasks.md
      - docs/cluster.md
      - docs/export.md
  - Project:
      - docs/measurements.md
      - docs/limits.md
      - docs/architecture.md
