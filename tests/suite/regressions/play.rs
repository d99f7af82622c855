//! Legal moves, and how an entry names one.
