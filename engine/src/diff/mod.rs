//! Searches for a game in which two rulesets differ.
