//! What the front ends of `mehen` share: narration and pictures.
//!
//! Nothing here is public API, and any release may change it. Use `mehen` or `mehen-engine`.
#![allow(missing_docs)]

pub mod narration;
pub mod outline;
pub mod svg;
