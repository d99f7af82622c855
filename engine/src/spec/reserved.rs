//! The names that format 1 keeps for itself. These lists never grow: any other built-in name
//! gives way to a ruleset's own, so that adding one breaks no file.

/// No option, counter or term can have one of these names.
pub(crate) const VARIABLES: [&str; 12] = [
    "me", "roll", "choice", "piece", "other", "steps", "hits", "from", "to", "seat", "finished",
    "player_count",
];

/// No script can define one of these.
pub(crate) const FUNCTIONS: [&str; 29] = [
    "count", "all", "pieces", "total", "players", "player", "die", "at", "steps_to", "send",
    "advance", "abs", "contains", "index_of", "is_empty", "is_even", "is_odd", "keys", "len",
    "max", "min", "pop", "push", "range", "reverse", "sign", "sort", "to_string", "values",
];

/// No space, track, tag or link can have one of these names.
pub(crate) const PLACES: [&str; 5] = ["reserve", "home", "captured", "board", "in_play"];

/// No kind of piece can have one of these names.
pub(crate) const KINDS: [&str; 4] = ["any", "friend", "enemy", "pass"];

/// No counter of pieces can have one of these names.
pub(crate) const PIECE_PROPERTIES: [&str; 6] = ["kind", "owner", "place", "step", "friends", "enemies"];
