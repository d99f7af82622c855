//! What each part of the rule language does, shown on one small game.

mod background;
mod decisions;
mod holding;
mod inheritance;
mod lowering;
mod movement;
mod obligations;
mod pieces;
mod refusals;
mod rounds;
mod scripts;
mod sides;
mod turns;
mod values;
mod variation;

use itertools::Itertools;
use mehen::{Edit, Error, Game, Library, Ruleset, Settings, Value};

const RACE: &str = r#"
format: 1
name: Race
board:
  layout: { ring: 12 }
  tracks: { lap: { from: 1, to: 12 }, back: { from: 11, to: 1 } }
  tags: { pit: 5 }
  links: { tunnel: { 3: 9 }, loop: { 7: 8, 8: 7 } }
players: { min: 1, max: 3, default: 2 }
options:
  bonus: { default: 2, help: A number }
  mood: { default: calm, choices: [calm, wild], help: A word }
pieces:
  pawn: { count: 2, route: lap }
  king: { route: lap }
counters:
  coins: 0
  pot: { shared: true, shown: false }
  awake: { start: true, shown: false }
dice: { text: One die., faces: 6 }
moves:
  run: { text: A pawn runs., piece: pawn, from: in_play, steps: roll }
endings:
  won: { text: Both pawns home wins., when: 'all("pawn", "home")' }
"#;

fn library(more: &[(&str, &str)]) -> Library {
    Library::new([("rules/race.yaml", RACE)].into_iter().chain(more.iter().copied()))
}

/// The race, with these changes.
fn load(changes: &str, settings: &Settings) -> Result<Ruleset, Error> {
    library(&[]).load_text(
        "variant.yaml",
        &format!("format: 1\nextends: race\n{changes}"),
        settings,
    )
}

#[track_caller]
fn game(changes: &str) -> Game {
    Game::new(&load(changes, &Settings::new()).unwrap(), 0).unwrap()
}

/// The game for three players.
#[track_caller]
fn game_of_three(changes: &str) -> Game {
    Game::new(&load(changes, &Settings::new().players(3)).unwrap(), 0).unwrap()
}

#[track_caller]
fn assert_refused(changes: &str, message: &str) {
    let error = refusal(changes);
    assert!(error.contains(message), "{error}");
}

#[track_caller]
fn refusal(changes: &str) -> String {
    load(changes, &Settings::new()).unwrap_err().to_string()
}

/// Short ways to drive a game. Seats count from 1 here.
trait Drive {
    fn put(&mut self, seat: usize, pawns: &str) -> &mut Self;
    fn moves_for(&mut self, roll: i64) -> Vec<String>;
    fn turn(&mut self, roll: i64, id: &str) -> &mut Self;
    fn pawns(&self, seat: usize) -> String;
    fn number(&self, seat: usize, counter: &str) -> i64;
    fn mover(&self) -> usize;
    fn ids(&self) -> Vec<&str>;
    /// Makes set-ups, as they are typed.
    fn edit(&mut self, lines: &[&str]) -> &mut Self;
}

impl Drive for Game {
    fn put(&mut self, seat: usize, pawns: &str) -> &mut Self {
        let places = pawns.split(' ').map(str::to_owned).collect();
        self.set_up(vec![Edit::Pieces { seat: seat - 1, kind: "pawn".to_owned(), places }])
            .unwrap();
        self
    }

    fn moves_for(&mut self, roll: i64) -> Vec<String> {
        self.throw_exactly(&[roll]).unwrap();
        let ids = self.moves().iter().map(|legal| legal.id().to_owned()).collect();
        self.undo();
        ids
    }

    #[track_caller]
    fn turn(&mut self, roll: i64, id: &str) -> &mut Self {
        self.throw_exactly(&[roll]).unwrap();
        self.play(id).unwrap();
        self
    }

    fn pawns(&self, seat: usize) -> String {
        let pieces = self.pieces();
        pieces
            .filter(|p| p.seat() == seat - 1 && p.kind().name() == "pawn")
            .map(|p| p.place())
            .join(" ")
    }

    fn number(&self, seat: usize, counter: &str) -> i64 {
        match self.counter(seat - 1, counter).unwrap() {
            Value::Number(number) => number,
            other => panic!("{other}"),
        }
    }

    fn ids(&self) -> Vec<&str> {
        self.moves().iter().map(|legal| legal.id()).collect()
    }

    #[track_caller]
    fn edit(&mut self, lines: &[&str]) -> &mut Self {
        self.set_up(lines.iter().map(|line| line.parse().unwrap()).collect()).unwrap();
        self
    }

    fn mover(&self) -> usize {
        self.state().to_move().unwrap() + 1
    }
}
