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
      - run: bash .ci/run
