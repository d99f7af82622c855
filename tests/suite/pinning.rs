//! `mehen test` and `mehen diff`, and the bundled rulesets' own tests.
