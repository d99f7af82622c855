//! Rhai means the same at load, lowered and interpreted.
