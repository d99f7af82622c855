//! `mehen schema`.

use serde_json::{Value, json};

use crate::support::Folder;

fn schema(arguments: &[&str]) -> Value {
    serde_json::from_str(&Folder::new().run(&[&["schema"], arguments].concat()).ok()).unwrap()
}

#[test]
fn a_ruleset_must_be_whole_unless_it_extends_another() {
    let schema = schema(&[]);
    assert_eq!(schema["required"], json!(["format"]));
    assert_eq!(schema["if"], json!({ "required": ["extends"] }));
    assert!(schema["else"]["required"].as_array().unwrap().contains(&json!("moves")));

    let meeting = &schema["properties"]["meetings"]["anyOf"][0]["additionalProperties"]["anyOf"];
    assert_eq!(meeting[1], json!({ "type": "null" }));
    assert_eq!(meeting[0]["required"], Value::Null);
    assert_eq!(meeting[0]["additionalProperties"], json!(false));
    let then = &meeting[0]["properties"]["then"];
    assert_eq!(
        then["anyOf"][0]["enum"],
        json!(["share", "block", "capture", "send_back", "swap", "pin", "carry"])
    );
    assert_eq!(then["description"], json!("The result."));
}

#[test]
fn boards_and_scenario_files_have_schemas_of_their_own() {
    assert!(schema(&["board"])["properties"]["layout"].is_object());
    assert_eq!(schema(&["scenario"])["required"], json!(["format", "ruleset"]));
}

#[test]
fn output_writes_what_would_be_printed_and_only_to_json() {
    let folder = Folder::new();
    assert_eq!(folder.run(&["schema", "board", "--output", "new/board.json"]).ok(), "");
    assert_eq!(folder.read("new/board.json"), folder.run(&["schema", "board"]).ok());
    folder.run(&["schema", "--output", "mine.yaml"]).failed(2);
}
