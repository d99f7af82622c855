//! The values that a game keeps besides its pieces.

use crate::diagnostics::Span;
use crate::model::Value;

/// A number or a truth kept for each player, or for the whole game.
#[derive(Clone, Debug)]
pub struct Counter {
    pub(crate) name: String,
    pub(crate) label: Option<String>,
    pub(crate) is_shared: bool,
    pub(crate) is_truth: bool,
    pub(crate) start: i64,
    pub(crate) span: Span,
}

impl Counter {
    /// The name used in rules.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What players see it called; none if it is not shown to them.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// Whether there is one for the whole game.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Its first value.
    pub fn start(&self) -> Value {
        self.value(self.start)
    }

    pub(crate) fn value(&self, stored: i64) -> Value {
        if self.is_truth { Value::Truth(stored != 0) } else { Value::Number(stored) }
    }
}
