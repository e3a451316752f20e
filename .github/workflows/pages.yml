name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # Withdrawals are counted from the history.
          persist-credentials: false
      - id: install
        uses: ./.github/actions/install
      - uses: actions/cache@v5
        with:
          path: ~/.cache/hermesbench
          key: ${{ steps.install.outputs.cache-prefix }}${{ github.sha }}
          restore-keys: ${{ steps.install.outputs.cache-prefix }}
      - run: .venv/bin/hermesbench validate submissions reproductions --format github
      - run: .venv/bin/hermesbench build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write # to deploy
      id-token: write # to prove where the deployment comes from
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
