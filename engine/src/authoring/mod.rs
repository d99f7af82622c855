//! Files that help to write a ruleset: JSON Schemas, and a first variant.

pub mod schema;
mod starter;
