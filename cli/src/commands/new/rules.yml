# Checks and tests the rules on every push. Set the repository variables MEHEN_GIT and MEHEN_REV
# to the address that you installed mehen from and the commit to use.
name: Rules
on: [push, pull_request]
jobs:
  rules:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --locked --git "$MEHEN_GIT" --rev "$MEHEN_REV" mehen
        env:
          MEHEN_GIT: ${{ vars.MEHEN_GIT }}
          MEHEN_REV: ${{ vars.MEHEN_REV }}
      - run: mehen check --strict --github
      # Add --mutate to fail when a rule could change without a test noticing.
      - run: mehen test --strict --github
