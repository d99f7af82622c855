name: CI
on: [push, pull_request]

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # A later clippy may have lints that this code has not met.
      - run: rustup default 1.95
      - run: .ci/run
