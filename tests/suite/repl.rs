//! `mehen play`, and saved games.
