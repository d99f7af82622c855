//! Seeds, threads, saved games, faults and Ctrl-C.

use mehen::Record;
use serde_json::Value;

use super::{number, sim, sim_in};
use crate::support::Folder;

fn timeless(arguments: &str) -> Value {
    let mut figures = sim(arguments);
    figures["seconds"].take();
    figures
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    for arguments in [
        "ur-finkel --set stones=2 --games 2500 --max-throws 70",
        "yut --players 3 --games 12 --bot 1=search:20 --bot 2=greedy --rotate",
    ] {
        let one = timeless(&format!("{arguments} --threads 1"));
        assert_eq!(one, timeless(&format!("{arguments} --threads 5")));
        assert_ne!(one["throws"], timeless(&format!("{arguments} --seed 2"))["throws"]);
    }
}

#[test]
fn the_seed_that_is_reported_repeats_the_run() {
    let first = Folder::new().run(&["sim", "goose", "--games", "50", "--json"]).ok();
    let first: Value = serde_json::from_str(&first).unwrap();
    assert_eq!(
        sim(&format!("goose --games 50 --seed {}", first["seed"]))["length"],
        first["length"]
    );
}

#[test]
fn bots_never_shift_the_dice() {
    let rules = mehen::bundled().load("ur-finkel", &mehen::Settings::new()).unwrap();
    let random = mehen::sim::Simulation::new(&rules).seed(7);
    let greedy = random.clone().bot(0, mehen::Bot::new("greedy", &rules).unwrap());
    let [random, greedy] = [random, greedy].map(|simulation| {
        let game = simulation.replay(3).unwrap();
        let actions = game.steps().iter().map(|step| step.action().clone());
        actions.take(120).partition::<Vec<_>, _>(|action| matches!(action, mehen::Action::Throw(_)))
    });
    assert_eq!(random.0, greedy.0);
    assert_ne!(random.1, greedy.1);
}

#[test]
fn saved_games_are_the_ones_reported_and_replace_nothing() {
    let folder = Folder::new();
    folder.write("games/longest.mehen", "mine");
    let figures =
        sim_in(&folder, "yut --games 30 --max-throws 75 --bot 2=greedy --rotate --save games");
    let throws = |name: &str| {
        let record = Record::read(folder.path().join("games").join(name)).unwrap();
        (record.game().throws() as f64, record.game().state().is_over())
    };
    assert_eq!(throws("shortest.mehen"), (number(&figures["length"]["shortest"]), true));
    assert_eq!(throws("longest.2.mehen"), (number(&figures["length"]["longest"]), true));
    let unfinished = figures["unfinished_games"].as_array().unwrap();
    assert_eq!(throws(&format!("unfinished-{}.mehen", unfinished[0])), (75.0, false));
    assert_eq!(figures["saved"].as_array().unwrap().len(), 2 + unfinished.len());
    assert_eq!(folder.read("games/longest.mehen"), "mine");
}

#[test]
fn a_fault_in_play_names_the_first_game_that_has_it() {
    let folder = Folder::new();
    let rules =
        "format: 1\nname: Faulty\nextends: ur-finkel\ncounters: { run: { start: 0 } }\nevents:
  count: { text: Count., do: 'run = if roll == 4 { run + 1 } else { 0 }' }
  slip: { text: Slip., when: 1 / (3 - run) < 0, then: again }\n";
    folder.write("faulty.yaml", rules);
    let [one, many] = ["1", "4"].map(|threads| {
        folder.run(&["sim", "faulty.yaml", "--seed", "1", "--threads", threads]).failed(2)
    });
    assert_eq!(one, many);
    assert!(one.contains("faulty.yaml:7") && one.contains(" of seed 1"), "{one}");
}

#[test]
fn senseless_arguments_are_refused() {
    let folder = Folder::new();
    for wrong in
        [["--games", "0"], ["--threads", "0"], ["--max-throws", "0"], ["--bot", "3=greedy"]]
    {
        folder.run(&[&["sim", "ur-finkel"], &wrong[..]].concat()).failed(2);
    }
    folder.write("taken", "");
    let error = folder.run(&["sim", "ur-finkel", "--save", "taken"]).failed(2);
    assert!(error.contains("cannot make the folder `taken`"), "{error}");
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress_and_ctrl_c_prints_what_there_is() {
    let folder = Folder::new();
    let mut command = folder.command(&["sim", "goose", "--games", "1000000000", "--threads", "1"]);
    command.env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("of 1,000,000,000 games").unwrap();
    terminal.send_control('c').unwrap();
    let report = terminal.exp_eof().unwrap();
    assert!(report.contains("Interrupted") && report.contains("seat 2 (random) wins"), "{report}");
}

#[test]
fn the_lock_that_the_manual_cites_is_a_lock() {
    let rules = mehen::bundled().load("mehen-sticks", &mehen::Settings::new()).unwrap();
    let simulation = mehen::sim::Simulation::new(&rules).seed(1).max_throws(2_000);
    let game = simulation.replay(39_403).unwrap();
    let pawns = game.pieces().filter(|piece| piece.kind().name() == "pawn");
    let places: Vec<&str> = pawns.map(|pawn| pawn.place()).collect();
    assert_eq!(places.join(" "), "51 52 53 54 55 63 61 60 59 58 57 56");
    assert_eq!(game.throws(), 2_000);
}
