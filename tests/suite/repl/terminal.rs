//! The prompt in a pseudo-terminal.

use std::process::Command;

use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};

use super::{arguments, assert_says, play_in};
use crate::support::Folder;

const PATIENCE_MS: u64 = 60_000;

pub struct Terminal(PtySession);

impl Terminal {
    pub fn open(folder: &Folder, flags: &str) -> Self {
        Self::of(folder.command(&arguments(flags)))
    }

    pub fn of(mut command: Command) -> Self {
        command.env("TERM", "xterm").env("NO_COLOR", "1");
        Self::as_it_is(command)
    }

    fn as_it_is(command: Command) -> Self {
        Self(spawn_command(command, Some(PATIENCE_MS)).unwrap())
    }

    /// Presses keys, and gives all that is printed before these words.
    #[track_caller]
    pub fn press(&mut self, keys: &str, words: &str) -> String {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self.0.exp_string(words).unwrap()
    }

    pub fn leave(mut self, key: &str) {
        self.press(key, "Your game is kept");
        assert!(matches!(self.0.process().wait().unwrap(), WaitStatus::Exited(_, 0)));
    }
}

/// Runs a line of the shell, in which `$0` is the program, in a terminal with colour.
fn shell(folder: &Folder, line: &str) -> Terminal {
    let mut command = Command::new("sh");
    command.args(["-c", line, env!("CARGO_BIN_EXE_mehen")]).current_dir(folder.path());
    command.env_clear().env("HOME", folder.path()).env("TERM", "xterm");
    Terminal::as_it_is(command)
}

#[test]
fn no_escape_codes_go_down_a_pipe() {
    let folder = Folder::new();
    let mut terminal = shell(&folder, "\"$0\" play yut | tee log");
    terminal.press("", "Enter to throw> ");
    terminal.press("throw 3\r", "Player 2: Enter to throw> ");
    terminal.leave("\x03");
    let log = folder.read("log");
    assert!(!log.contains('\x1b'), "{log:?}");
    assert_says(&log, "Enter to throw> throw 3");
}

#[test]
fn entries_from_a_pipe_bring_no_escape_codes() {
    let folder = Folder::new();
    let mut terminal = shell(&folder, "echo throw 3 | \"$0\" play yut");
    let screen = terminal.press("", "horse enters on 3");
    assert!(!screen.contains('\x1b'), "{screen:?}");
}

#[test]
fn ctrl_c_clears_the_line_and_then_leaves_in_a_dumb_terminal() {
    let folder = Folder::new();
    let mut terminal = shell(&folder, "TERM=dumb exec \"$0\" play yut");
    terminal.press("", "Enter to throw> ");
    terminal.press("nonsense\x03", "Enter to throw> ");
    let screen = terminal.press("throw 3\r", "Player 2: Enter to throw> ");
    assert!(!screen.contains('\x1b'), "{screen:?}");
    terminal.leave("\x03");
}

#[test]
fn ctrl_c_clears_the_line_after_a_long_list_of_completions() {
    let folder = Folder::new();
    for number in 0..300 {
        folder.write(&format!("a-game-with-a-rather-long-name-for-a-file-{number}"), "");
    }
    let mut terminal = Terminal::open(&folder, "yut");
    terminal.press("", "Enter to throw> ");
    terminal.press("load a\t", " more)");
    terminal.press("\x03throw 3\r", "Player 2: Enter to throw> ");
    terminal.leave("\x03");
}

#[test]
fn tab_completes_and_ctrl_c_keeps_the_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "mehen-sticks");
    let screen = terminal.press("", "Enter to throw> ");
    let is_styled = |part: &str| {
        part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    };
    assert!(!screen.split("\x1b[").any(is_styled), "{screen:?}");
    terminal.press("THR\t 1\r", "choose move 1 to 2> ");
    assert_says(&terminal.press("paw\t\t\r", "Player 2: Enter to throw> "), "pawn enters on 1");
    // The first Ctrl-C only clears the line.
    terminal.press("nonsense\x03odds\r", "Chance");
    terminal.press("", "Enter to throw> ");
    terminal.leave("\x03");

    let mut terminal = Terminal::open(&folder, "--resume");
    assert_says(&terminal.press("", "Player 2: Enter to throw> "), "pawn enters on 1");
    // The up arrow recalls an entry from the last run.
    terminal.press("\x1b[A\r", "Chance");
    terminal.press("", "Enter to throw> ");
    terminal.leave("\x04");
}

#[test]
fn ctrl_c_stops_the_bots() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::open(&folder, "ludo --players 2 --bot 1=random --bot 2=random --pause 60");
    terminal.press("", "Bot 1 throws");
    terminal.press("\x03", "Enter lets it play> ");
    terminal.leave("\x03");
}

#[test]
fn a_killed_terminal_loses_nothing() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "yut");
    terminal.press("", "Enter to throw> ");
    terminal.press("throw 3\r", "Player 2: Enter to throw> ");
    terminal.press("throw 2\r", "Player 1: Enter to throw> ");
    terminal.press("undo\r", "Undone");
    terminal.press("name 2 Ann\r", "Ann: Enter to throw> ");
    terminal.press("throw 1\r", "Player 1: Enter to throw> ");
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    let log = play_in(&folder, "--resume", &["log"]);
    for words in ["Throws so far: 2.", "horse enters on 3", "Ann throws", "horse enters on 1"] {
        assert_says(&log, words);
    }
}

#[test]
fn long_text_comes_a_screen_at_a_time() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "mehen-sticks");
    terminal.press("", "Enter to throw> ");
    let page = terminal.press("rules\r", "Enter for more");
    assert!(page.lines().count() <= 25 && page.contains("Mehen with casting sticks"), "{page}");
    assert!(!terminal.press("\r", "Enter for more").contains("Mehen with casting sticks"));
    terminal.press("q\r", "Player 1: Enter to throw> ");
}

#[test]
fn a_refusal_is_drawn_with_the_whole_game() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "mehen-sticks --players 4");
    terminal.press("", "Enter to throw> ");
    let before = terminal.press("nonsense\r", "is not a command");
    let screen = [before, terminal.press("", "Enter to throw> ")].concat();
    let (_, screen) = screen.rsplit_once("\x1b[H").expect("the game is drawn again");
    assert!(screen.contains("reserve") && screen.lines().count() <= 24, "{screen}");
}
