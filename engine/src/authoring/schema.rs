//! JSON Schemas of the file formats, for editors to complete from.

use serde_json::{Map, Value, json};

use crate::analysis::testing::format::SCENARIO_FILE;
use crate::spec;
use crate::syntax::{Form, Key, Shape, VERSION};

/// The schema of a ruleset file.
pub fn ruleset() -> Value {
    document(&spec::Ruleset::FORM)
}

/// The schema of a board file.
pub fn board() -> Value {
    document(&spec::Board::FORM)
}

/// The schema of a file of tests.
pub fn scenario() -> Value {
    let mut schema = document(&SCENARIO_FILE);
    for section in ["scenarios", "snapshots"] {
        // A test's `~` gives an option back its default.
        let test = &mut schema["properties"][section]["additionalProperties"];
        test["properties"]["options"]["additionalProperties"] =
            Writer { has_parents: true }.entry(&Shape::Text);
    }
    schema
}

fn document(form: &Form) -> Value {
    let has_parents = form.keys.iter().any(|key| key.name == "extends");
    let mut schema = Writer { has_parents }.form(form);
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!(format!("mehen: {}", form.noun));
    if has_parents {
        // A file that extends another gives only what it changes.
        schema["required"] = json!(["format"]);
        schema["if"] = json!({ "required": ["extends"] });
        schema["else"] = json!({ "required": required(form) });
    }
    schema
}

fn required(form: &Form) -> Vec<&'static str> {
    form.keys.iter().filter(|key| key.required).map(|key| key.name).collect()
}

#[derive(Clone, Copy)]
struct Writer {
    /// If so, any key may be inherited, and any may be `~` to remove it.
    has_parents: bool,
}

impl Writer {
    fn form(self, form: &Form) -> Value {
        let properties: Map<_, _> =
            form.keys.iter().map(|key| (key.name.to_owned(), self.key(key))).collect();
        let mut schema =
            json!({ "type": "object", "properties": properties, "additionalProperties": false });
        if !self.has_parents {
            schema["required"] = json!(required(form));
        }
        schema
    }

    fn key(self, key: &Key) -> Value {
        let mut schema = match key.name {
            "format" => json!({ "enum": [VERSION, VERSION.to_string()] }),
            _ => self.entry(&key.shape),
        };
        schema["description"] = json!(key.help);
        schema
    }

    /// What may stand under a key of a map.
    fn entry(self, shape: &Shape) -> Value {
        let mut choices = self.choices(shape);
        choices.extend(self.has_parents.then(|| json!({ "type": "null" })));
        any_of(choices)
    }

    fn choices(self, shape: &Shape) -> Vec<Value> {
        match shape {
            Shape::Text => vec![json!({ "type": ["string", "number", "boolean"] })],
            Shape::Number => {
                vec![json!({ "type": ["integer", "string"], "pattern": r"^\s*[-+]?[0-9]+\s*$" })]
            }
            Shape::Truth => vec![
                json!({ "type": "boolean" }),
                json!({ "enum": ["true", "false", "yes", "no", "on", "off"] }),
            ],
            Shape::Word(words) => vec![json!({ "enum": words })],
            Shape::List(item) => {
                vec![json!({ "type": "array", "minItems": 1, "items": any_of(self.choices(item)) })]
            }
            Shape::Named(entry) => {
                vec![json!({ "type": "object", "additionalProperties": self.entry(entry) })]
            }
            Shape::Form(form) => vec![self.form(form)],
            Shape::Either(shapes) | Shape::Whole(shapes) => {
                shapes.iter().flat_map(|shape| self.choices(shape)).collect()
            }
            Shape::Varying { of, .. } => {
                let nested = variation(json!(true));
                let branch = [self.choices(of), vec![json!({ "type": "null" }), nested]].concat();
                [self.choices(of), vec![variation(any_of(branch))]].concat()
            }
        }
    }
}

/// `{ option: { value: branch, ... } }`.
fn variation(branch: Value) -> Value {
    let branches = json!({ "type": "object", "minProperties": 1, "additionalProperties": branch });
    json!({
        "type": "object", "minProperties": 1, "maxProperties": 1, "additionalProperties": branches,
    })
}

fn any_of(choices: Vec<Value>) -> Value {
    <[Value; 1]>::try_from(choices).map_or_else(|many| json!({ "anyOf": many }), |[only]| only)
}
