//! Builds the counters.

use crate::diagnostics::{Diagnostics, Result};
use crate::limits;
use crate::model::{Counter, Value};
use crate::script::{Constants, check_name};
use crate::spec::{self, Expanded, Named, Text, convert_all, is_true};
use crate::text::printable;

pub(super) fn build(
    counters: &Named<Expanded<spec::Counter>>,
    constants: &Constants<'_>,
    faults: &mut Diagnostics,
) -> Option<Vec<Counter>> {
    convert_all(("counters", limits::ENTRIES), counters, faults, |key, Expanded(counter)| {
        let (name, spec::Counter { start, label, shown, shared }) = (&key.name, counter);
        check_name(name, "a counter")?;
        let is_shown = shown.as_deref() != Some(&false);
        let label = match label {
            Some(label) if !is_shown => {
                let fault = label.fault(format!("`{name}` is not shown, so it needs no `label`"));
                return Err(fault.help("remove one of the two; `~` removes an inherited key"));
            }
            Some(label) => printable(label.trim()),
            None => name.replace('_', " "),
        };
        let (is_truth, start) = match start {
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
            is_shared: is_true(shared),
            is_truth,
            start,
            span: key.span.clone(),
        })
    })
}

fn first_value(name: &str, start: &Text, constants: &Constants<'_>) -> Result<Value> {
    if let Some(truth) = start.truth() {
        return Ok(Value::Truth(truth));
    }
    let text = start.trim();
    let may_be_a_label = text.chars().all(|c| c.is_alphanumeric() || c == ' ');
    constants.value(start).map_err(|fault| match may_be_a_label {
        true => fault.note(format!(
            "this is where the counter starts; for a label, write `{name}: {{ label: {text} }}`"
        )),
        false => fault,
    })
}
