//! Long games, and games that must not be lost.
