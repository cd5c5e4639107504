# Real machines of each system. The full checks are in .ci/run.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update
      - name: The Rust tests
        run: cargo test --locked --no-fail-fast --workspace --exclude bestmove-wasm
      - name: The contest, from CMake alone, with each library
        if: ${{ !cancelled() }}
        run: |
          for static in ON OFF; do
            cmake -B build/cmake -DBESTMOVE_USE_STATIC_LIBS="$static"
            cmake --build build/cmake --config Release
            (cd build/cmake && PATH="$PWD:$PATH" ./bestmove c4 judge --player player)
          done
      - name: The Python package
        if: ${{ !cancelled() }}
        run: |
          python -m pip install .
          python examples/python/quickstart.py
      - name: make, the C tests, and an installed tree
        if: ${{ !cancelled() && runner.os != 'Windows' }}
        run: |
          make judge test-c install PREFIX="$RUNNER_TEMP/prefix"
          PKG_CONFIG_PATH="$RUNNER_TEMP/prefix/lib/pkgconfig" make -C examples/c analyze
          LD_LIBRARY_PATH="$RUNNER_TEMP/prefix/lib" examples/c/analyze 445
          cmake -S examples/cmake -B build/example -DCMAKE_PREFIX_PATH="$RUNNER_TEMP/prefix"
          cmake --build build/example
          build/bestmove c4 judge --player build/example/contest
