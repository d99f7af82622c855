//! The values that a game keeps besides its pieces.

use super::read_section;
use crate::error::Faults;
use crate::options::Value;
use crate::script::{Constants, check_name};
use crate::text::{Node, Span, printable};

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

    /// What players see it called. One with no label is the rules' own bookkeeping.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// Whether there is one for the whole game.
    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    pub(crate) fn value(&self, stored: i64) -> Value {
        if self.is_truth { Value::Truth(stored != 0) } else { Value::Number(stored) }
    }
}

pub(super) fn read(
    document: &Node,
    constants: &Constants<'_>,
    faults: &mut Faults,
) -> Option<Vec<Counter>> {
    read_section(document, "counters", faults, |name, entry| {
        check_name(name, "a counter")?;
        if let Some(label) = entry
            .node
            .get("label")
            .filter(|label| label.number().is_some() || label.truth().is_some())
        {
            let fault = label
                .fault(format!("`{}` would be this counter's label, not its value", label.text()));
            return Err(fault.help(format!(
                "to start it there, write `{name}: {{ start: {} }}`",
                label.text()
            )));
        }
        let (is_truth, start) = match entry.node.get("start") {
            None => (false, 0),
            Some(start) => match start
                .truth()
                .map_or_else(|| constants.value(start), |t| Ok(Value::Truth(t)))?
            {
                Value::Number(number) => (false, number),
                Value::Truth(truth) => (true, truth.into()),
                Value::Word(_) => {
                    return Err(start.fault("a counter holds a number, or true or false"));
                }
            },
        };
        Ok(Counter {
            name: name.to_owned(),
            label: entry.node.word("label").map(printable),
            is_shared: entry.node.flag("shared"),
            is_truth,
            start,
            span: entry.key.clone(),
        })
    })
}
