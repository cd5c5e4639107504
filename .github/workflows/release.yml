# A tag such as v0.1.0 makes a draft release with every archive and package. It publishes to no registry.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # What an older Linux builds also runs on newer ones.
        os: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - name: The tag names this version
        run: grep --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update
      - name: The installed tree, which must win the contest
        if: runner.os != 'Windows'
        run: make judge dist
      - name: The wheel, which must run
        run: |
          python -m pip wheel --no-deps --wheel-dir build/dist .
          python -m pip install build/dist/*.whl
          python examples/python/quickstart.py
      - uses: actions/setup-node@v4
        if: matrix.os == 'ubuntu-22.04'
        with:
          node-version: 22
      - name: Kaggle's agent, the npm package and the one-file submissions
        if: matrix.os == 'ubuntu-22.04'
        run: |
          rustup target add wasm32-unknown-unknown
          make kaggle npm
          cp cpp/submission.cpp cpp/submission-small.cpp build/dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/dist/
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes "See CHANGELOG.md."
