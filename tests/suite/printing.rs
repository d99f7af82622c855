//! `mehen print`.
