use mehen::sim::Simulation;
use mehen::{Bot, Game};
use mehen_engine::internal::bot::hint;

use super::{PLACING, folder, game, rules};

fn choice(game: &Game, kind: &str) -> String {
    Bot::new(kind, game.rules()).unwrap().choose(game).unwrap().id().to_owned()
}

#[test]
fn greedy_takes_a_prisoner_and_ends_a_round_that_it_wins() {
    let taking = game("", &["place 1 pawn 1 4", "place 2 pawn 2"], &["1"]);
    assert_eq!(choice(&taking, "greedy"), "pawn 1-2");
    let winning = game("", &["place 1 pawn 6 home"], &["1"]);
    assert_eq!(choice(&winning, "greedy"), "pawn 6-home");
    // Here two rounds lose the match.
    let losing = game("endings: { match_won: { then: lose } }", &["place 1 pawn 6 home"], &["1"]);
    assert_eq!(choice(&losing, "greedy"), "ghost 1-2");
}

#[test]
fn a_decider_plays_for_their_own_seat() {
    let gift = "moves: { call: { do: dared = false; wins = 2 } }";
    let asked = game(gift, &["place 1 pawn 2", "set 1 coins 1"], &["dare pay 1 coins"]);
    for kind in ["greedy", "search:20"] {
        assert_eq!(choice(&asked, kind), "call");
    }
    let ratings = hint(&asked, &Bot::new("search:20", asked.rules()).unwrap()).unwrap();
    assert_eq!((ratings[0].choice.id(), ratings[0].worth), ("call", 1.0));
}

#[test]
fn no_bot_is_trapped_by_a_long_or_endless_run_of_decisions() {
    let fidget = "counters: { mood: false }
moves: { fidget: { text: T, on: turn, id: fidget, do: mood = !mood, optional: true, then: again } }";
    let crowd = format!("{PLACING}\noptions: {{ pawns: 3 }}").replace("[2, 3]", "lap");
    for changes in [fidget, &crowd] {
        let rules = rules(&format!("{changes}\nendings: {{ match_won: {{ when: wins == 1 }} }}"));
        for kind in ["greedy", "search:5"] {
            let bot = Bot::new(kind, &rules).unwrap();
            let games = Simulation::new(&rules).bot(0, bot.clone()).bot(1, bot).games(2);
            let report = games.run().unwrap();
            assert_eq!((report.unfinished(), report.bot_gave_up()), (0, 0), "{kind}");
        }
    }
}

#[test]
fn a_scripted_bot_sees_no_roll_before_the_throw_and_can_read_scores() {
    let folder = folder("");
    let asked = game("", &["place 1 pawn 2", "set 1 coins 1"], &[]);
    for (script, id) in [
        ("fn rate_position() { worth }", "pass"),
        ("fn rate_position() { -worth }\nfn rate_move() { roll }", "dare pay 1 coins"),
    ] {
        assert_eq!(choice(&asked, folder.write("bot.rhai", script).to_str().unwrap()), id);
    }
}
