//! Runs the real program in a scratch folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The seeds of generated rulesets: so many, unless `MEHEN_RULESETS` gives another number.
pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("MEHEN_RULESETS").map_or(usual, |count| count.parse().unwrap())
}

/// The text of one of the project's own files, by its path from the top.
pub fn project_file(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// A small game with decisions before the throw, holds, a shared piece, rounds and a score.
pub const CHASE: &str = r#"format: 1
name: Chase
board: { layout: { ring: 6 }, tracks: { lap: { from: 1, to: 6 } } }
players: { min: 2, max: 3, default: 2 }
options: { pawns: { default: 2, help: How many pawns } }
pieces:
  pawn: { count: pawns, route: lap }
  ghost: { shared: true, route: lap, start: 1, home: never }
counters:
  coins: 0
  wins: { lasts: game }
  dared: { start: false, shared: true, shown: false }
  tired: { of: pawn, start: false }
  moves: { of: pawn, shown: false }
terms:
  haunted: { text: A player is haunted once a pawn is home., means: 'count("pawn", "home") > 0' }
dice: { text: One die is thrown., faces: 3 }
opening:
  behind: { text: The player with the fewest wins starts., least: wins }
  highest: { text: The highest throw starts., most: roll }
moves:
  run: { text: A pawn runs., piece: pawn, from: in_play, steps: roll, overshoot: stop, do: piece.moves = 1 }
  haunt: { text: The ghost walks., piece: ghost, when: haunted, steps: roll, overshoot: wrap }
  dare: { text: A coin buys a dare., on: turn, id: dare, pay: { coins: 1 }, do: dared = true, optional: true }
  call: { text: The next player may call it., on: turn, made_by: next, id: call, when: dared, do: dared = false, optional: true }
meetings:
  take: { text: A pawn carries off an enemy., piece: pawn, meets: enemy pawn, victims: one, then: carry }
vetoes:
  timid: { text: Nobody dares with no pawn on the board., when: 'roll < coins && count("pawn", "board") == 0' }
events:
  wage: { text: Space 4 pays a coin and tires a pawn., piece: pawn, at: 4, do: coins = 1; piece.tired = true }
scores:
  worth: { text: A round is worth 10 and a coin 1., means: 10 * wins + coins }
endings:
  won: { text: The first with no pawn in play wins the round., when: 'count("pawn", "in_play") == 0', then: new_round, do: wins += 1 }
  match_won: { text: Two rounds win the match., when: wins == 2 }
"#;

/// A small game with values, other dice, named faces, obligations, sides and points.
pub const RELAY: &str = r#"format: 1
name: Relay
board: { layout: { ring: 6 }, tracks: { lap: { from: 1, to: 6 } } }
players: { min: 2, max: 4, default: 2 }
options: { pawns: { default: 2, help: How many pawns } }
sides: { text: Opposite seats are partners., seats: [[1, 3], [2, 4]] }
pieces:
  pawn: { count: pawns, route: lap }
dice:
  text: Each of two dice is a move. A double 3 is void.
  faces: 3
  count: 2
  names: { 1: ace }
  gives: if roll == 6 { [] } else { dice }
other_dice:
  coin: { text: A player with a pawn home tosses a coin., when: 'count("pawn", "home") > 0', faces: 2 }
moves:
  run: { text: A pawn runs., piece: pawn, from: in_play, steps: roll }
meetings:
  hit: { text: An enemy is sent back., meets: enemy, then: send_back }
obligations:
  both: { text: Both dice are played if they can be., most: spent }
  larger: { text: Otherwise the larger is., most: roll }
endings:
  won: { text: A win is double if the next player has no pawn home., when: 'all("pawn", "home")', points: 'if player(seat % player_count + 1).count("pawn", "home") == 0 { 2 } else { 1 }' }
"#;

/// An empty working folder, which is also the program's home.
pub struct Folder(tempfile::TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// The program, with nothing in its environment that would change its output.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mehen"));
        command.args(args).current_dir(self.path()).env_clear();
        command.env("HOME", self.path()).env("LANG", "C.UTF-8");
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with(args, "")
    }

    pub fn run_with(&self, args: &[&str], input: &str) -> Run {
        Run::of(&mut self.command(args), input)
    }
}

impl Run {
    pub fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // The program may stop before it has read everything.
            scope.spawn(move || stdin.write_all(input.as_bytes()).is_ok());
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().expect("it was killed by a signal"), stdout, stderr }
    }

    /// What it printed, once it is known to have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// All that it printed, once it is known to have exited with this status.
    #[track_caller]
    pub fn failed(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.stdout, self.stderr);
        [self.stdout, self.stderr].concat()
    }
}
