//! Exact results.
