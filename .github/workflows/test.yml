# Runs the tests on Linux, where they need its sandbox, and the catalogue's commands on every system.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      # Ubuntu forbids the user namespaces that the sandbox uses.
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: scripts/test

  use:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, windows-2025]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      LOCKJUDGE_NO_SANDBOX: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: cargo install --locked --debug --path .
      - run: lockjudge run --quiet
      - run: lockjudge grade problems/42862/reference.py -p 체육복 --quiet
      - run: lockjudge check -p 42862 --no-mutants
