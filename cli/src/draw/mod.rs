//! Boards drawn in a terminal.
