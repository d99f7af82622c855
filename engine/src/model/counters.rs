//! The values that a game keeps besides its pieces.

use super::read_section;
use crate::diagnostics::{Diagnostics, Fault, Span};
use crate::model::Value;
use crate::script::{Constants, check_name};
use crate::syntax::Node;
use crate::text::printable;

/// A number or a truth kept for each player, or for the whole game.
#[derive(Debug)]
pub struct Counter {
    name: String,
    label: Option<String>,
    is_shared: bool,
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

pub(super) fn read(
    document: &Node,
    constants: &Constants<'_>,
    faults: &mut Diagnostics,
) -> Option<Vec<Counter>> {
    read_section(document, "counters", faults, |name, entry| {
        check_name(name, "a counter")?;
        let is_shown = entry.node.get("shown").and_then(Node::truth).unwrap_or(true);
        let label = match entry.node.get("label") {
            Some(label) if !is_shown => {
                let fault = label.fault(format!("`{name}` is not shown, so it needs no `label`"));
                return Err(fault.help("remove one of the two; `~` removes an inherited key"));
            }
            Some(label) => printable(label.text().trim()),
            None => name.replace('_', " "),
        };
        let (is_truth, start) = match entry.node.get("start") {
            None => (false, 0),
            Some(start) => match first_value(name, start, constants)? {
                Value::Number(number) => (false, number),
                Value::Truth(truth) => (true, truth.into()),
                Value::Word(_) => {
                    return Err(start.fault("a counter holds a number, or true or false"));
                }
            },
        };
        Ok(Counter {
            name: name.to_owned(),
            label: is_shown.then_some(label),
            is_shared: entry.node.flag("shared"),
            is_truth,
            start,
            span: entry.key.clone(),
        })
    })
}

fn first_value(name: &str, start: &Node, constants: &Constants<'_>) -> Result<Value, Fault> {
    if let Some(truth) = start.truth() {
        return Ok(Value::Truth(truth));
    }
    let text = start.text().trim();
    let may_be_a_label = text.chars().all(|c| c.is_alphanumeric() || c == ' ');
    constants.value(start).map_err(|fault| match may_be_a_label {
        true => fault.note(format!(
            "this is where the counter starts; for a label, write `{name}: {{ label: {text} }}`"
        )),
        false => fault,
    })
}
