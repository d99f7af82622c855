//! The examples in the docs.
