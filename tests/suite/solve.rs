//! `mehen solve`.
