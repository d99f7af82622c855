//! Scenarios and snapshots that pin a ruleset.
