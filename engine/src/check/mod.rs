//! Looks for faults in a ruleset that only play can show.
