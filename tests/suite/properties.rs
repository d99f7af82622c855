//! What must hold of every bundled ruleset, in seeded random play.
