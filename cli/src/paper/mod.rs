//! Boards and rules drawn for paper and browsers.
