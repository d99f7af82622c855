//! `mehen sim`.
