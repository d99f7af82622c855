//! What all the JSON that the program prints begins with.

use mehen::Ruleset;
use serde_json::{Map, Value, json};

/// The keys that say what is played, and then those of `body`, which is an object.
/// `ruleset` is the bundled name or the path, which a saved game may not know.
pub fn headed(ruleset: Option<&str>, rules: &Ruleset, body: Value) -> Value {
    let options = rules.options().iter().map(|it| (it.name().to_owned(), json!(it.value())));
    let mut whole = json!({
        "ruleset": ruleset,
        "name": rules.name(),
        "players": rules.players(),
        "board": rules.board().name(),
        "options": options.collect::<Map<_, _>>(),
    });
    if let (Value::Object(whole), Value::Object(body)) = (&mut whole, body) {
        whole.extend(body);
    }
    whole
}
