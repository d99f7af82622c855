//! What each part of the rule language does.
