//! The values that a game keeps besides its pieces.

use crate::diagnostics::{Fault, Result, Span};
use crate::model::{KindId, Lifetime, Value};

/// A number or a truth kept for each player, for each piece, or for the whole game.
#[derive(Clone, Debug)]
pub struct Counter {
    pub(crate) name: String,
    pub(crate) label: Option<String>,
    pub(crate) is_shared: bool,
    /// The kinds of piece that have it, if it is not the players'.
    pub(crate) of: Vec<KindId>,
    pub(crate) lasts: Lifetime,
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

    pub(crate) fn outlasts_a_round(&self) -> bool {
        self.lasts == Lifetime::Game
    }

    /// A value as it is stored.
    pub(crate) fn stored(&self, value: &Value) -> Result<i64> {
        match (value, self.is_truth) {
            (Value::Number(number), false) => Ok(*number),
            (Value::Truth(truth), true) => Ok((*truth).into()),
            (_, is_truth) => {
                let holds = if is_truth { "true or false" } else { "a whole number" };
                Err(Fault::new(format!("`{}` holds {holds}, not `{value}`", self.name)))
            }
        }
    }

    pub(crate) fn value(&self, stored: i64) -> Value {
        if self.is_truth { Value::Truth(stored != 0) } else { Value::Number(stored) }
    }
}

impl Value {
    /// Reads what somebody has typed for a counter.
    pub(crate) fn of_counter(word: &str) -> Result<Self> {
        match word.to_lowercase().as_str() {
            "true" | "yes" => Ok(Self::Truth(true)),
            "false" | "no" => Ok(Self::Truth(false)),
            number => number.parse().map(Self::Number).map_err(|_| {
                Fault::new(format!("a counter cannot hold `{word}`"))
                    .help("give a whole number, `true` or `false`")
            }),
        }
    }
}
