//! Rewrites a random ruleset so that its keys vary with an option.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

/// It is also a key of a set of places.
pub const OPTION: &str = "seats";

/// A ruleset, and one that means the same once the option is set to `right`.
pub fn generate(seed: u64) -> (String, String) {
    let mut plain: Value = super::ruleset::generate(seed).parse().unwrap();
    plain["options"][OPTION] =
        json!({ "default": "wrong", "choices": ["wrong", "right"], "help": "Which branch" });
    let mut varied = plain.clone();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for (section, entries) in varied.as_object_mut().unwrap() {
        match (section.as_str(), entries) {
            ("board" | "options" | "players", _) => {}
            ("dice", Value::Object(keys)) => vary(keys, &mut rng),
            (_, Value::Object(entries)) => {
                let forms = entries.values_mut().filter_map(Value::as_object_mut);
                forms.for_each(|keys| vary(keys, &mut rng));
            }
            _ => {}
        }
    }
    (format!("{plain:#}"), format!("{varied:#}"))
}

fn vary(keys: &mut Map<String, Value>, rng: &mut Xoshiro256PlusPlus) {
    // These must have a value in every branch, or may have to.
    const REQUIRED: [&str; 5] = ["text", "route", "means", "then", "when"];
    for (key, value) in keys {
        match value {
            Value::Object(map) if !map.contains_key("from") && !map.contains_key("seats") => {
                vary(map, rng);
            }
            _ if rng.random_bool(0.6) => {
                let wrong = if REQUIRED.contains(&key.as_str()) { &*value } else { &Value::Null };
                *value = json!({ OPTION: { "wrong": wrong, "right": value } });
            }
            _ => {}
        }
    }
}
