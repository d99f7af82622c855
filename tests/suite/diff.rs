//! `mehen diff`.
