name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    env:
      CARLA_CORPUS: /opt/corpus
      # A .tar.gz of the corpus that docs/architecture.md describes. It is not kept in this repository.
      CORPUS_URL: ${{ vars.CARLA_CORPUS_URL }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Fetch the corpus
        run: mkdir "$CARLA_CORPUS" && curl -fsSL "$CORPUS_URL" | tar -xz -C "$CARLA_CORPUS"
      - run: git config --global --add safe.directory '*'
      # The Windows tests take Python and make from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  # The tests that .ci/run runs under Wine, on real Windows.
  windows:
    runs-on: windows-latest
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-python@v5
        with:
          python-version: '3.10'
      - run: choco install make ninja --no-progress
      - run: npm ci --engine-strict
      - run: npm run test:windows
