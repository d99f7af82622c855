//! `why`, `eval` and `trace`.
