//! The JSON that the program prints.

use std::fmt::Display;
use std::io::{self, Write};

use mehen::Ruleset;
use mehen_engine::internal::escape_json;
use serde_json::{Map, Value, json};

/// Prints JSON and a line break in one write, with nothing in it that a terminal would obey.
pub fn write_json(out: &mut impl Write, json: impl Display) -> io::Result<()> {
    out.write_all(escape_json(&format!("{json}\n")).as_bytes())
}

/// The keys that say what is played, and then those of `body`, which is an object.
/// `ruleset` is the bundled name or the path, which a saved game may not know.
pub fn headed(ruleset: Option<&str>, rules: &Ruleset, body: Value) -> Value {
    let options = rules.options().iter().map(|it| (it.name().to_owned(), json!(it.value())));
    let mut whole = json!({
        "ruleset": ruleset,
        "name": rules.name(),
        "player_count": rules.players(),
        "board": rules.board().name(),
        "options": options.collect::<Map<_, _>>(),
    });
    if let (Value::Object(whole), Value::Object(body)) = (&mut whole, body) {
        whole.extend(body);
    }
    whole
}
