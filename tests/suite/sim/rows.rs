//! `--csv-file`.

use std::collections::HashMap;

use itertools::Itertools;

use super::{number, sim_in};
use crate::support::Folder;

fn rows(folder: &Folder) -> Vec<HashMap<String, String>> {
    let text = folder.read("games.csv");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let titles = reader.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        titles.iter().zip(&cells).map(|(title, cell)| (title.into(), cell.into())).collect()
    };
    reader.records().map(|cells| row(cells.unwrap())).collect()
}

#[test]
fn the_rows_add_up_to_the_report_on_any_number_of_threads() {
    let folder = Folder::new();
    let games = "mehen-die --set spaces=9 --games 60 --max-throws 130 --bot 1=greedy --rotate";
    let report = sim_in(&folder, &format!("{games} --csv-file games.csv --threads 3"));
    let rows = rows(&folder);
    let column = |title: &str| rows.iter().map(|row| &*row[title]).collect_vec();
    let count = |title, cell| column(title).into_iter().filter(|it| *it == cell).count() as f64;
    assert_eq!(column("game").join(" "), (1..=60).join(" "));
    for (title, cell, pointer) in [
        ("winner", "1", "/wins/0"),
        ("winner", "2", "/wins/1"),
        ("result", "tie", "/ties"),
        ("result", "unfinished", "/unfinished"),
    ] {
        assert!(count(title, cell) > 0.0, "{cell}");
        assert_eq!(count(title, cell), number(report.pointer(pointer).unwrap()));
    }
    let throws: f64 = column("throws").iter().map(|cell| cell.parse::<f64>().unwrap()).sum();
    assert_eq!(throws, number(&report["throws"]));
    assert_eq!(column("seat_1_bot")[..2], ["greedy", "random"]);
    assert_eq!(column("seat_1_counter_eaten"), column("seat_2_captured_button"));

    let first = folder.read("games.csv");
    sim_in(&folder, &format!("{games} --csv-file games.csv --threads 1"));
    assert_eq!(folder.read("games.csv"), first);
}

#[test]
fn a_drawn_game_has_scores_but_no_winner_and_no_ranks() {
    let folder = Folder::new();
    let rules = "format: 1\nextends: ur-finkel\noptions: { stones: 1 }
scores: { mark: { text: A mark., means: 10 * seat } }\nendings: { all_off: { then: draw } }";
    folder.write("a.yaml", rules);
    sim_in(&folder, "a.yaml --games 1 --csv-file games.csv");
    let row = &rows(&folder)[0];
    let cells = ["result", "winner", "ending", "seat_1_rank", "seat_2_score_mark"];
    assert_eq!(cells.map(|title| &*row[title]), ["tie", "", "all_off", "", "20"]);
}

#[test]
fn the_file_is_as_excel_needs_it() {
    let folder = Folder::new();
    folder.write("=é;.rhai", "fn rate_move() { 1 }");
    sim_in(&folder, "ur-finkel --set stones=1 --games 2 --bot 1==é;.rhai --csv-file games.csv");
    let text = folder.read("games.csv");
    assert!(text.starts_with("\u{feff}\"game\",\"result\",\"winner\",\"ending\",\"throws\","));
    assert_eq!([text.matches("\r\n").count(), text.matches('\n').count()], [3, 3]);
    assert!(text.contains(",\"'=é;.rhai\","), "{text}");
}

#[test]
fn too_many_rows_or_another_ending_is_refused_at_once() {
    for (file, part) in [("a.csv", "room for 1,000,000 games"), ("a.yaml", "must end in .csv")] {
        let run = Folder::new().run(&["sim", "goose", "--games", "1000001", "--csv-file", file]);
        let said = run.failed(2);
        assert!(said.contains(part), "{said}");
    }
}
