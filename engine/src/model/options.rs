//! The options of a ruleset and its board, and the values chosen for them.

use std::fmt;

use crate::diagnostics::{Diagnostics, Fault, Span};
use crate::limits;
use crate::script::check_name;
use crate::syntax::Node;
use crate::text::printable;

/// The value of an option or a counter.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// `true` or `false`.
    Truth(bool),
    /// A word among an option's `choices`.
    Word(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Word(word) => f.write_str(word),
        }
    }
}

/// A setting that players can change, with the value now in force.
#[derive(Clone, Debug)]
pub struct RuleOption {
    name: String,
    help: String,
    value: Value,
    min: Option<i64>,
    max: Option<i64>,
    choices: Vec<String>,
    pub(crate) span: Span,
}

impl RuleOption {
    /// The name used in rules and with `--set`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the option decides.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The value in force.
    pub fn value(&self) -> &Value {
        &self.value
    }

    pub(crate) fn admits(&self, number: i64) -> bool {
        if !self.choices.is_empty() {
            return self.choices.iter().any(|choice| choice.parse() == Ok(number));
        }
        self.min.is_none_or(|min| min <= number) && self.max.is_none_or(|max| number <= max)
    }

    /// Each value that it can have or, for a range of numbers, the least and the greatest.
    pub(crate) fn limits(&self) -> Vec<Value> {
        match self.value {
            Value::Number(_) => {
                let listed = self.choices.iter().filter_map(|choice| choice.parse().ok());
                listed.chain(self.min).chain(self.max).map(Value::Number).collect()
            }
            Value::Truth(_) => vec![Value::Truth(false), Value::Truth(true)],
            Value::Word(_) => self.choices.iter().cloned().map(Value::Word).collect(),
        }
    }

    fn declare(
        name: &str,
        span: &Span,
        node: &Node,
        faults: &mut Diagnostics,
    ) -> Result<Self, Fault> {
        check_name(name, "an option").map_err(|fault| fault.at(span))?;
        let default = node.get("default").ok_or_else(|| {
            span.fault(format!("the option `{name}` has no `default`")).help("add its usual value")
        })?;
        let choices: Vec<String> =
            node.list("choices").iter().map(|choice| printable(choice.text().trim())).collect();
        if choices.len() > limits::ENTRIES || choices.iter().any(|c| c.len() > limits::COLLECTION) {
            let (most, longest) = (limits::ENTRIES, limits::COLLECTION);
            return Err(
                span.fault(format!("an option has at most {most} choices of {longest} bytes"))
            );
        }
        let [min, max] = ["min", "max"].map(|key| node.get(key).and_then(Node::number));
        let value = match default.truth() {
            _ if choices.iter().any(|choice| choice.parse::<i64>().is_err()) => {
                Value::Word(String::new())
            }
            _ if !choices.is_empty() => Value::Number(0),
            Some(truth) if min.is_none() && max.is_none() => Value::Truth(truth),
            _ => Value::Number(0),
        };
        if !choices.is_empty() && min.or(max).is_some() {
            return Err(
                span.fault(format!("`{name}` has `choices`, so it can have no `min` or `max`"))
            );
        }
        let help = printable(node.word("help").unwrap_or(""));
        let mut option =
            Self { name: name.to_owned(), help, value, min, max, choices, span: span.clone() };
        if min.zip(max).is_some_and(|(min, max)| min > max) {
            return Err(span.fault(format!("the `min` of `{name}` is above its `max`")));
        }
        let value = option.read(default.text()).map_err(|fault| match min.or(max) {
            Some(_) => fault.at(&default.span).note("`min` and `max` can be changed here too"),
            None => fault.at(&default.span),
        });
        option.value = match (value, option.limits().into_iter().next_back()) {
            (Ok(value), _) => value,
            // Some value that it can have lets the rest of the file be checked.
            (Err(fault), Some(stand_in)) => {
                faults.add(fault);
                stand_in
            }
            (Err(fault), None) => return Err(fault),
        };
        Ok(option)
    }

    /// The value that some text stands for, if the option can have it.
    pub(crate) fn read(&self, text: &str) -> Result<Value, Fault> {
        let text = text.trim();
        let given = Node::from_text(text, &self.span);
        let value = match self.value {
            Value::Number(_) => given.number().filter(|&n| self.admits(n)).map(Value::Number),
            Value::Truth(_) => given.truth().map(Value::Truth),
            Value::Word(_) => {
                self.choices.iter().find(|word| *word == text).cloned().map(Value::Word)
            }
        };
        value.ok_or_else(|| {
            let fault = Fault::new(format!("`{}` cannot be `{text}`", self.name));
            match self.value {
                Value::Word(_) => fault.suggest(text, &self.choices),
                Value::Number(_) if given.number().is_none() && self.limits().is_empty() => {
                    fault.help("it must be a whole number, unless the option lists `choices`")
                }
                _ => fault.help(format!("it must be {}", self.allowed())),
            }
        })
    }
}

#[doc(hidden)]
impl RuleOption {
    /// The values allowed, if the option lists them.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }

    /// The values allowed, in words: "a whole number from 1 to 12".
    pub fn allowed(&self) -> String {
        match (&self.value, self.min, self.max) {
            _ if !self.choices.is_empty() => format!("one of {}", self.choices.join(", ")),
            (Value::Truth(_), ..) => "true or false".to_owned(),
            (_, Some(min), Some(max)) if min == max => min.to_string(),
            (_, Some(min), Some(max)) => format!("a whole number from {min} to {max}"),
            (_, Some(min), None) => format!("a whole number, {min} or more"),
            (_, None, Some(max)) => format!("a whole number, {max} or less"),
            (_, None, None) => "a whole number".to_owned(),
        }
    }
}

/// Reads the options that these documents declare; a later one may change an earlier one's.
pub(crate) fn declare(documents: &[&Node], faults: &mut Diagnostics) -> Option<Vec<RuleOption>> {
    let mut merged = indexmap::IndexMap::new();
    for (name, entry) in documents.iter().flat_map(|document| document.section("options")) {
        let known = merged.entry(name).or_insert_with(|| entry.clone());
        for (key, value) in entry.node.entries() {
            known.node.set(key, value.node.clone());
        }
    }
    if let Some((_, extra)) = merged.get_index(limits::ENTRIES) {
        faults.add(extra.key.fault(format!("there are more than {} options", limits::ENTRIES)));
        return None;
    }
    let (declared, strays): (Vec<_>, Vec<_>) =
        merged.iter().partition(|(_, entry)| entry.node.get("help").is_some());
    for (name, entry) in strays {
        faults.add(
            entry
                .key
                .fault(format!("there is no option `{name}` to change"))
                .note("a new option needs a `default` and a `help`")
                .suggest(name, declared.iter().map(|(name, _)| name)),
        );
    }
    let options: Vec<_> = declared
        .iter()
        .map(|(name, entry)| {
            let option = RuleOption::declare(name, &entry.key, &entry.node, faults);
            faults.recover(option)
        })
        .collect();
    options.into_iter().collect()
}

/// Gives an option the value that a player asked for.
pub(crate) fn choose<'a>(
    options: &'a mut [RuleOption],
    name: &str,
    value: &str,
) -> Result<&'a RuleOption, Fault> {
    let Some(index) = options.iter().position(|option| option.name == name) else {
        let fault = Fault::new(format!("this ruleset has no option `{name}`"));
        return Err(fault.suggest(name, options.iter().map(RuleOption::name)));
    };
    options[index].value = options[index].read(value)?;
    Ok(&options[index])
}
